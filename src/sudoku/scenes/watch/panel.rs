//! The column beside the board: the choices, the verdict, the caption and the counters.

use kineograph::{Button, Color, Frame, Panel, grouped, theme};

use super::commands::Order;
use super::stage::steady_depth;
use super::{Origin, Race, Sudoku, race, tree};
use crate::sudoku::builtin;
use crate::sudoku::logic::Technique;
use crate::sudoku::methods::{Action, Event, Method, Run, Status};
use crate::sudoku::scenes::staged;
use crate::sudoku::solver::Verdict;

/// A verdict's name, its sentence and its colour.
pub fn verdict(verdict: &Verdict) -> (&'static str, &'static str, Color) {
    match verdict {
        Verdict::Unique(_) => ("unique", "It has one solution.", theme::GOOD),
        Verdict::Many(..) => ("many", "It has many solutions.", theme::GUESS),
        Verdict::None | Verdict::Clash(_) => ("none", "It has no solution.", theme::CONFLICT),
    }
}

pub fn fill_panel(panel: &mut Panel, frame: &Frame, scene: &Sudoku) {
    let (setup, methods) = (&scene.setup, scene.methods());
    if let [run] = &scene.runs[..] {
        setup.reading.get_mut().follow(frame, run);
    }
    let tabs = Method::ALL.map(|method| {
        Button::new(method.name(), Order::Method(method)).selected(methods == [method])
    });
    let mut others = vec![
        puzzle_menu(&setup.origin),
        race_menu(&methods),
        Button::new("Enter yours", Order::EDIT_NEW),
    ];
    others.extend(pages(&setup.origin));
    if panel.width() < 420.0 {
        panel.buttons(tabs.into_iter().chain(others));
    } else {
        panel.buttons(tabs);
        panel.buttons(others);
    }

    let (_, text, color) = verdict(&setup.verdict);
    let warning = match setup.verdict {
        _ if scene.runs.iter().all(|run| run.status() != Status::Running) => "",
        Verdict::Unique(_) => "",
        Verdict::Many(..) => " A search stops at the first, and may take long.",
        _ => " A search can take millions of trials to find that out.",
    };
    let rating = setup.difficulty.as_ref().and_then(|difficulty| difficulty.known(frame));
    let rating = rating.map_or(String::new(), |rating| format!(" Difficulty {rating}."));
    let line = format!("{} {text}{warning}{rating}", introduction(scene, frame));
    // Only a doubtful verdict is news. A good one must not push a caption off a small screen.
    if scene.is_doubtful() {
        panel.status(&line, color, 0);
    } else {
        panel.note(&line);
    }
    if let Some(builtin) = builtin::find(&setup.origin.name).filter(|_| frame.step == 0) {
        panel.tip(builtin.description);
    }
    match &scene.runs[..] {
        [run] => describe_run(panel, frame, scene, run),
        runs => race::describe(panel, setup, runs),
    }
}

/// Names the puzzle, and the method too where no button shows that.
fn introduction(scene: &Sudoku, frame: &Frame) -> String {
    let puzzle = match scene.setup.origin.name.as_str() {
        // These say where it came from, and are no names to quote.
        "your puzzle" | "standard input" => "Your puzzle".to_owned(),
        "your game" => "Your game".to_owned(),
        name => format!("Puzzle “{name:.40}”"),
    };
    match &scene.runs[..] {
        [run] if !frame.controls => format!("{puzzle}, by {}.", run.method()),
        _ => format!("{puzzle}."),
    }
}

fn puzzle_menu(origin: &Origin) -> Button {
    let puzzles: Vec<_> = builtin::all().collect();
    let shelf = |puzzles: &[builtin::Builtin]| {
        let button = |puzzle: &builtin::Builtin| {
            let order = match Origin::named(puzzle.name).technique() {
                Some(_) => Order::Technique(puzzle.name.into()),
                None => Order::Load(puzzle.name.into()),
            };
            Button::new(puzzle.name, order).selected(puzzle.name == origin.name)
        };
        (puzzles[0].shelf.to_owned(), puzzles.iter().map(button).collect())
    };
    let mut groups: Vec<_> = puzzles.chunk_by(|a, b| a.shelf == b.shelf).map(shelf).collect();
    let own = vec![
        Button::new("Type it in", Order::EDIT_NEW),
        Button::new("Edit this one", Order::Edit(None)),
        Button::new("Open…", "choose"),
        Button::new("Paste", "paste"),
        Button::new("Copy", Order::Copy),
    ];
    groups.push(("Your own".into(), own));
    Button::menu("Puzzle", groups)
}

fn race_menu(racing: &[Method]) -> Button {
    let race = |label: &str, methods: &[Method]| {
        Button::new(label, Order::Race(Race(methods.to_vec())))
            .enabled((2..=4).contains(&methods.len()))
    };
    let toggle = |method: Method| {
        let methods: Vec<_> =
            Method::ALL.into_iter().filter(|it| racing.contains(it) != (*it == method)).collect();
        race(method.name(), &methods).selected(racing.contains(&method)).toggle()
    };
    let ready = vec![
        race("Guessing against singles", &[Method::Backtracking, Method::Singles]),
        race("The two that guess", &[Method::Backtracking, Method::Logic]),
        race("All but logic", &Method::ALL[..4]),
    ];
    Button::menu(
        "Race",
        vec![
            ("Ready races".into(), ready),
            ("Add or remove a method".into(), Method::ALL.map(toggle).into()),
        ],
    )
}

/// Buttons that page through a collection, if the puzzle is in one.
pub fn pages(origin: &Origin) -> Vec<Button> {
    let Some((collection, index)) = origin.page.as_ref().filter(|page| page.0.count() > 1) else {
        return Vec::new();
    };
    let place = format!("{} of {}  ›", grouped(*index as u64), grouped(collection.count() as u64));
    vec![Button::new("‹", Order::PREVIOUS), Button::new(place, Order::NEXT)]
}

fn heading(run: &Run) -> (String, Color) {
    let (text, color) = match (run.status(), run.event()) {
        (Status::Solved, _) => ("Solved", theme::GOOD),
        (Status::Stuck, _) => ("Stuck", theme::GUESS),
        (Status::Contradiction, _) => ("Contradiction", theme::CONFLICT),
        (_, Event::Start) => return (format!("The {} method", run.method()), theme::TEXT),
        (_, Event::Sweep(removal, _) | Event::Tell(removal, _)) if !removal.emptied.is_empty() => {
            ("Dead end", theme::CONFLICT)
        }
        (_, Event::Sweep(_, house)) => return (format!("Sweeping {house}"), theme::TEXT),
        (_, Event::Tell(_, chain)) => {
            return (format!("Cascade, {} deep", chain.len()), theme::TEXT);
        }
        (_, Event::Guess(..)) => ("Guess", theme::GUESS),
        (_, Event::Undo { .. }) => ("Backtrack", theme::CONFLICT),
        (_, Event::Reasoned(step)) => match step.deduction.technique {
            guess @ Technique::Guess => (guess.title(), theme::GUESS),
            backtrack @ Technique::Backtrack => (backtrack.title(), theme::CONFLICT),
            technique => (technique.title(), theme::TEXT),
        },
    };
    (text.to_owned(), color)
}

/// A heading and a caption that hold still, while routine steps go by too fast for their own.
fn in_passing(frame: &Frame, run: &Run) -> Option<(&'static str, String)> {
    const MOST_CAPTIONS_A_SECOND: f64 = 1.0;
    if frame.rate <= MOST_CAPTIONS_A_SECOND || run.status() != Status::Running {
        return None;
    }
    let (heading, idea) = match (run.event(), run.event().action()?) {
        (Event::Sweep(..), Action::Strike | Action::Decide) => (
            "Eliminating",
            "Each decided digit is struck from the rest of its row, its column and its box.",
        ),
        (Event::Tell(..), Action::Strike | Action::Decide) => {
            ("A cascade", "Each cell that gets a digit tells the cells of its row, column and box.")
        }
        (_, Action::LastDigit | Action::OnlyPlace) => (
            "Singles",
            "A cell has one candidate left, or a digit has one place left in a row, column or box.",
        ),
        _ => return None,
    };
    let advice = if frame.controls { " Pause to read each step." } else { "" };
    Some((heading, format!("{idea}{advice}")))
}

/// The way through the proof and the list of all steps. While one of those is open, its legend too.
fn add_proof_buttons(panel: &mut Panel, frame: &Frame, scene: &Sudoku) {
    let [run] = &scene.runs[..] else { return };
    let reading = scene.setup.reading.get();
    if !matches!(run.method(), Method::Logic | Method::Singles) && reading.offers.is_none() {
        return;
    }
    let shown = reading.shown(run).map(|(shown, _)| shown).filter(|_| !frame.is_hurried());
    let mut others =
        vec![Button::new("All steps here", Order::AllSteps).selected(reading.offers.is_some())];
    if let Some(technique) = scene.setup.origin.technique().filter(|_| run.steps() == 0) {
        others.push(Button::new(
            format!("Go to the {technique}"),
            Order::Technique(technique.name().into()),
        ));
    }
    panel.next_to_do(|panel| {
        staged::add_buttons(panel, shown, |goal| Order::Stage(goal).into(), others);
        if let Some(offers) = &reading.offers {
            panel.note("Every technique that applies here, easiest first:");
            let chosen = shown.map(|shown| shown.deduction.technique);
            panel.buttons(offers.buttons(chosen, |name| Order::Show(name, None).into()));
        }
    });
    if let Some(shown) = shown.filter(|_| reading.is_open(frame)) {
        staged::add_legend(panel, shown);
        panel.note(&staged::idea(shown));
    }
}

fn describe_run(panel: &mut Panel, frame: &Frame, scene: &Sudoku, run: &Run) {
    let (method, tree) = (run.method(), run.tree());
    let hurried = frame.is_hurried() && run.status() == Status::Running;
    let gives_proofs = matches!(method, Method::Logic | Method::Singles);
    let letters = match run.status() {
        Status::Stuck => 0,
        _ if gives_proofs => 200,
        _ => 140,
    };
    let reading = scene.setup.reading.get();
    let shown = reading.shown(run).map(|(shown, _)| shown).filter(|_| !hurried);
    if let Some(shown) = shown.filter(|it| it.stage.is_some() || reading.chosen().is_some()) {
        panel.heading(&staged::heading(shown), theme::TEXT);
        panel.caption(staged::text(shown), letters);
    } else if hurried {
        panel.heading(&format!("The {method} method"), theme::TEXT);
        let searching = "Too fast for single steps. Guesses that hold are ringed; \
                         the yellower a cell, the more it is being tried.";
        panel.caption(if tree.trials() > 0 { searching } else { method.description() }, letters);
    } else if let Some((heading, caption)) = in_passing(frame, run) {
        panel.heading(heading, theme::TEXT);
        panel.caption(&caption, letters);
    } else {
        let (text, color) = heading(run);
        panel.heading(&text, color);
        panel.caption(&run.caption(), letters);
    }
    if run.status() == Status::Stuck {
        panel.next_to_do(|panel| {
            panel.buttons([
                Button::new("Go on with logic", Order::Continue(Method::Logic)).selected(true),
                Button::new("or backtracking", Order::Continue(Method::Backtracking)),
            ]);
        });
    }
    add_proof_buttons(panel, frame, scene);
    if reading.is_open(frame) {
        return;
    }

    let depth = steady_depth(frame, run);
    let board = run.board_before_guess(depth).unwrap_or_else(|| run.board());
    let decided = ("decided", format!("{} / 81", board.grid.filled().len()));
    let searches = method == Method::Backtracking || tree.trials() > 0;
    let counters = if searches {
        vec![
            decided,
            ("trials", grouped(tree.trials())),
            ("backtracks", grouped(tree.backtracks())),
        ]
    } else {
        let open = !board.grid.filled();
        let left: usize = open.iter().map(|cell| board.candidates[cell].len()).sum();
        vec![decided, ("candidates left", left.to_string())]
    };
    // In a low window a proof's legend needs this room.
    if method != Method::Logic || panel.is_short() || !frame.controls || panel.room_left() > 290.0 {
        panel.counters(&counters);
    }
    if method == Method::Logic {
        // The legend changes with the step, so it goes last, where it moves nothing.
        let spare = (panel.room_left() - 124.0 - if searches { 132.0 } else { 0.0 }).max(96.0);
        panel.area(spare, spare, |canvas, area| {
            scene.setup.steps.get_mut().draw(canvas, area, frame)
        });
    }
    if searches {
        let height = if method == Method::Logic {
            120.0
        } else {
            (panel.room_left() - 30.0).clamp(120.0, 420.0)
        };
        panel.tree(height, height, |canvas, area| tree::draw(canvas, area, run, depth));
    }
    match shown {
        Some(shown) if shown.deduction.technique < Technique::Guess => {
            staged::add_legend(panel, shown)
        }
        _ => panel.legend(&[
            (theme::TEXT, "given"),
            (theme::ACCENT, "deduced"),
            (theme::GUESS, "guess"),
            (theme::CONFLICT, "ruled out, or undone"),
        ]),
    }
}
