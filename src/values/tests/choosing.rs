//! Which view a value gets, and how the user changes it.

use super::*;

#[test]
fn each_shape_gets_the_view_that_a_teacher_expects() {
    for (name, steps, view) in [
        ("a", &["[5, 3, 8]", "[3, 5, 8]"][..], "a=bars"),
        ("read", &["[]", "[5]", "[5, 3, 8]", "[3, 5, 8]"], "read=bars"),
        ("ways", &["[0, 0, 0]", "[1, 1, 2]"], "ways=cells"),
        ("stack", &["[4, 9]", "[4]", "[4, 7]"], "stack=cells"),
        ("best", &["[Some(0), None]"], "best=cells"),
        ("words", &[r#"["pear", "fig"]"#], "words=cells"),
        ("walls", &[r#"[".#.", ".#.", "..."]"#], "walls=table"),
        ("table", &["[[0, 0], [0, 0]]", "[[0, 1], [1, 1]]"], "table=table"),
        ("pascal", &["[[1]]", "[[1], [1, 1]]", "[[1], [1, 1], [1, 2, 1]]"], "pascal=table"),
        ("subsets", &["[[]]", "[[], [1], [2], [1, 2]]"], "subsets=table"),
        ("a", &["[[], [], []]", "[[1, 2], [2], []]"], "a=graph"),
        ("a", &["[[(1, 40), (2, 7)], [(2, 1)], []]"], "a=graph"),
        ("a", &["{'a': {'b': 3}, 'b': {'c': 1, 'a': 3}}"], "a=graph"),
        ("edges", &["[(0, 1, 50), (1, 2, 70)]"], "edges=graph"),
        ("groups", &[r#"{"ant": ["tan", "nat"], "aet": ["eat"]}"#], "groups=table"),
        ("counts", &["{'a': 2, 'b': 1}"], "counts=cells"),
        ("e", &["Add(Num(1), Add(Num(2), Num(3)))"], "e=tree"),
        (
            "t",
            &["T { root: Some(N { key: 1, kids: [N { key: 2, kids: [] }] }), len: 2 }"],
            "t.root=tree",
        ),
        ("g", &["G { edges: [[1], [0, 2], []], count: 3 }"], "g.edges=graph"),
        ("count", &["3", "4"], ""),
        ("point", &["Point { x: 1, y: 2 }"], ""),
    ] {
        assert_eq!(views(&run(name, steps)), view, "{steps:?}");
    }
}

#[test]
fn an_input_that_never_changes_leaves_the_room_to_what_does() {
    let step = |ways: [u8; 4]| snapshot(&[("coins", value([5, 7, 9])), ("ways", value(ways))]);
    assert_eq!(views(&[step([0; 4]), step([1, 0, 1, 2])]), "coins=cells ways=cells");
    let step = |out: &[u8]| snapshot(&[("list", value([5, 9, 7])), ("out", value(out))]);
    assert_eq!(views(&[step(&[]), step(&[5, 7])]), "list=bars out=bars");
}

#[test]
fn a_view_that_cannot_show_a_value_is_refused_with_those_that_can() {
    let mut samples = run("g", &[r#"G { words: ["a", "b"], sizes: [4, 1] }"#]);
    samples[0].things[0].references.push(Reference { name: "s".into(), path: vec![1], part: None });
    let plan = Plan::new(&samples);
    for name in ["g.sizes", "sizes", "self.sizes", "s", "g"] {
        assert_eq!(plan.check(name, ViewKind::Heap), Ok(()));
        let views = plan.views(&samples[0], &Choices::from([(name.into(), ViewKind::Heap)]));
        assert!(views.contains(&("g.sizes".into(), ViewKind::Heap)), "{name}");
    }
    let refusal = |name, kind| plan.check(name, kind).unwrap_err().to_string();
    assert_eq!(
        refusal("words", ViewKind::Bars),
        "the view bars needs a list of numbers, which 'words' is not. \
         It can be cells, table, heap, text or hidden"
    );
    assert_eq!(
        refusal("g.size", ViewKind::Bars),
        "unknown variable 'g.size'; did you mean 'g.sizes'?"
    );
}

#[test]
fn a_touch_changes_a_view_and_brings_a_hidden_one_back() {
    let samples = run("a", &["[50, 30, 80]"]);
    let offers = "show a=bars; show a=cells; show a=heap; show a=text; show a=hidden";
    assert_eq!(Shot::at_rest(&samples, 0).click("bars"), offers);
    let hidden = Shot::new(&samples, 0, 9.0, &[("a", ViewKind::Hidden)], DESKTOP);
    assert_eq!((hidden.words(), hidden.click("Hidden: a")), ("Hidden: a".into(), offers.into()));
}

#[test]
fn nothing_moves_as_other_variables_come_and_go() {
    let (list, other) = (("list", value([50, 30, 80])), ("words", value(["x", "y"])));
    let samples = [snapshot(std::slice::from_ref(&list)), snapshot(&[list, other])];
    assert_eq!(Shot::at_rest(&samples, 0).at("80"), Shot::at_rest(&samples, 1).at("80"));
}

#[test]
fn what_has_no_room_or_is_only_last_seen_says_so() {
    let names: Vec<_> = ('a'..='l').map(String::from).collect();
    let lists: Vec<_> = names.iter().map(|name| (&**name, value([name, name]))).collect();
    let mut samples = [snapshot(&lists)];
    samples[0].things[0].is_last_seen = true;
    let words = Shot::at_rest(&samples, 0).words();
    assert!(
        words.contains("No room for: g, h, i, j, k") && words.contains("a | last seen"),
        "{words}"
    );
}
