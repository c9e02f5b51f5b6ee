//! TeX's names for signs.

use super::{Class, Face, Node};

/// Each list has a name and then its sign, again and again.
const SIGNS: [(Class, &str); 7] = [
    (
        Class::Ordinary,
        "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι \
         kappa κ lambda λ mu μ nu ν xi ξ omicron ο pi π rho ρ sigma σ varsigma ς tau τ upsilon υ phi ϕ \
         varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ \
         Phi Φ Psi Ψ Omega Ω infty ∞ emptyset ∅ varnothing ∅ forall ∀ exists ∃ nexists ∄ neg ¬ lnot ¬ \
         partial ∂ nabla ∇ ell ℓ aleph ℵ top ⊤ bot ⊥ prime ′ dots … ldots … dotsc … cdots ⋯ dotsb ⋯ \
         vdots ⋮ ddots ⋱ angle ∠ triangle △ square □ Box □ blacksquare ■ checkmark ✓ dagger † \
         backslash \\ vert | Vert ‖ | ‖ % % $ $ & & # # _ _ degree ° S § P ¶ dag † complement ∁ diamond ⋄",
    ),
    (Class::Large, "sum ∑ prod ∏ int ∫ bigcup ⋃ bigcap ⋂ bigvee ⋁ bigwedge ⋀ bigoplus ⊕"),
    (
        Class::Binary,
        "cdot · times × div ÷ pm ± mp ∓ ast * star ⋆ circ ∘ bullet ∙ cup ∪ cap ∩ setminus ∖ land ∧ \
         wedge ∧ lor ∨ vee ∨ oplus ⊕ otimes ⊗ odot ⊙ uplus ⊎ sqcup ⊔ veebar ⊻ bmod mod mod mod",
    ),
    (
        Class::Relation,
        "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼ \
         simeq ≃ cong ≅ equiv ≡ propto ∝ prec ≺ preceq ≼ succ ≻ succeq ≽ in ∈ notin ∉ ni ∋ subset ⊂ sqsubseteq ⊑ \
         subseteq ⊆ subsetneq ⊊ supset ⊃ supseteq ⊇ mid | nmid ∤ parallel ∥ perp ⊥ vdash ⊢ models ⊨ \
         to → rightarrow → longrightarrow ⟶ gets ← leftarrow ← longleftarrow ⟵ leftrightarrow ↔ \
         Rightarrow ⇒ Longrightarrow ⟹ implies ⇒ Leftarrow ⇐ impliedby ⇐ Leftrightarrow ⇔ \
         Longleftrightarrow ⟺ iff ⇔ mapsto ↦ leadsto ⇝ rightsquigarrow ⇝ uparrow ↑ downarrow ↓ \
         coloneqq := triangleq ≜ therefore ∴ because ∵ lesssim ≲ gtrsim ≳ nleq ≰ ngeq ≱",
    ),
    (Class::Open, "{ { lbrace { lbrack [ lfloor ⌊ lceil ⌈ langle ⟨ lvert | lVert ‖"),
    (Class::Close, "} } rbrace } rbrack ] rfloor ⌋ rceil ⌉ rangle ⟩ rvert | rVert ‖"),
    (Class::Punctuation, "colon :"),
];
const FUNCTIONS: &str = "log lg ln exp sin cos tan cot sec arcsin arccos arctan sinh cosh tanh gcd \
                         lcm det deg dim ker arg Pr";
const LIMITS: &str = "min max lim limsup liminf sup inf argmin argmax";
/// Each with what it becomes when it is struck through.
const NEGATIONS: &str = "= ≠ ∈ ∉ ≡ ≢ ⊂ ⊄ ⊆ ⊈ < ≮ > ≯ ≤ ≰ ≥ ≱ | ∤ ∃ ∄ → ↛ ⇒ ⇏";
const DOUBLE_STRUCK: &str = "N ℕ Z ℤ Q ℚ R ℝ C ℂ P ℙ E 𝔼 F 𝔽";

fn look_up(name: &str, pairs: &'static str) -> Option<&'static str> {
    let mut words = pairs.split(' ');
    while let (Some(key), Some(sign)) = (words.next(), words.next()) {
        if key == name {
            return Some(sign);
        }
    }
    None
}

/// What `\name` stands for.
pub fn named(name: &str) -> Option<Node> {
    for (class, list) in [(Class::Function, FUNCTIONS), (Class::Limit, LIMITS)] {
        if list.split(' ').any(|function| function == name) {
            return Some(Node::Symbol(name.into(), Face::Upright, class));
        }
    }
    let (sign, class) = SIGNS.iter().find_map(|it| Some((look_up(name, it.1)?, it.0)))?;
    let is_small_greek = class == Class::Ordinary && sign.starts_with(char::is_lowercase);
    Some(Node::Symbol(
        sign.into(),
        if is_small_greek { Face::Italic } else { Face::Upright },
        class,
    ))
}

/// What a character stands for that is typed as it is.
pub fn typed(symbol: char) -> Node {
    let is_listed = |list: &str| !symbol.is_ascii() && list.contains(symbol);
    let class = match symbol {
        '+' | '-' | '−' | '*' => Class::Binary,
        '=' | '<' | '>' | ':' => Class::Relation,
        '(' | '[' => Class::Open,
        ')' | ']' | '!' => Class::Close,
        ',' | ';' => Class::Punctuation,
        _ => SIGNS.iter().find(|it| is_listed(it.1)).map_or(Class::Ordinary, |it| it.0),
    };
    let sign = match symbol {
        '-' => '−',
        '\'' => '′',
        other => other,
    };
    let is_variable = symbol.is_ascii_alphabetic() || symbol.is_lowercase();
    Node::Symbol(sign.into(), if is_variable { Face::Italic } else { Face::Upright }, class)
}

pub fn negated(sign: &str) -> Option<&'static str> {
    look_up(sign, NEGATIONS)
}

pub fn double_struck(letter: &str) -> Option<&'static str> {
    look_up(letter, DOUBLE_STRUCK)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::font::can_draw;

    #[test]
    fn every_name_has_a_sign_that_can_be_drawn() {
        for list in SIGNS.iter().map(|it| it.1).chain([NEGATIONS, DOUBLE_STRUCK]) {
            assert_eq!(list.split(' ').count() % 2, 0, "{list}");
            let lacking: String = list.chars().filter(|&sign| !can_draw(sign, None)).collect();
            assert_eq!(lacking, "");
        }
    }
}
