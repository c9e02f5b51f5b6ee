//! Each generator's lines, with their values in the latest star.

use kineograph::{Code, Source};

use super::field::Field;
use super::star;

/// The first of the `fields` is followed, from its outputs to its star.
pub fn of(fields: &[Field], main: Source) -> Code {
    let mut code = Code::default();
    for (index, field) in fields.iter().enumerate() {
        let function = field.first.generator.function;
        let functions: &[_] = if index == 0 { &["star", function] } else { &[function] };
        code.add_with_callees(main, functions);
        let Some(mut stream) = field.before_latest_star() else { continue };

        let mut printer = stream.clone();
        let lines = code.observe(main, || _ = star(|| stream.next_for_star()));
        for (turn, &number) in lines.iter().enumerate() {
            // Every line runs for every star, so they take turns at being lit.
            let is_lit = index == 0 && turn as u64 == (field.stars - 1) % lines.len() as u64;
            code.line_numbered(number).has_run(field.stars).is_running(is_lit);
        }
        if index == 0 {
            let outputs = [printer.number(), printer.number()];
            code.values(format!("{} gave {}, and then {}", field.name(), outputs[0], outputs[1]));
            code.call("star");
            code.call(function);
        }
    }
    code
}
