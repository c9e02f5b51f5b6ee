#[derive(Debug, Clone)]
enum Term {
    Number(i64),
    Negate(Box<Term>),
    Add { left: Box<Term>, right: Box<Term> },
    Hole,
}
use Term::*;

fn evaluate(term: &Term) -> Result<i64, String> {
    println!("term = {term:?}");
    Ok(match term {
        Number(n) => *n,
        Negate(inner) => -evaluate(inner)?,
        Add { left, right } => evaluate(left)? + evaluate(right)?,
        Hole => return Err("a hole".to_owned()),
    })
}

fn fill(term: &mut Term) {
    match term {
        Hole => *term = Number(0),
        Negate(inner) => fill(inner),
        Add { left, right } => {
            fill(left);
            fill(right)
        }
        Number(_) => {}
    }
}

fn main() {
    let mut term = Add { left: Box::new(Negate(Box::new(Number(2)))), right: Box::new(Hole) };
    let failed = evaluate(&term);
    println!("failed = {failed:?}");
    fill(&mut term);
    println!("term = {term:?}");
    let value = evaluate(&term);
    println!("value = {value:?}");
}
