//! What std's methods do with what they are called on, going by their names.
//!
//! One that is not listed is taken to change it in any way, so this only saves work and doubt.

use crate::program::watch::protocol::How;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// It takes `&self`, and changes nothing.
    Reads,
    /// It takes `self`, and what it gives stands for that, as with `unwrap` or `rev`.
    Adapts,
    /// It takes `self` and uses it up.
    Consumes,
    /// It gives a reference through which a part can be changed.
    Lends,
    /// It gives something else through which it can be changed.
    LendsOut,
    End(How),
    Unknown,
}

/// These are over at once, and run none of the program's code.
const TRIVIAL: &str = "abs as_bytes as_mut as_ref as_str borrow chars enumerate first get get_mut is_empty \
    is_none is_some iter iter_mut last len rev swap unwrap";

const READS: &str = "abs abs_diff as_bytes as_deref as_ptr as_ref as_slice as_str back binary_search \
    binary_search_by binary_search_by_key borrow bytes capacity ceil char_indices chars checked_add \
    checked_div checked_mul checked_sub chunks chunks_exact clone cmp concat contains contains_key \
    count_ones difference ends_with eq first first_key_value floor front get intersection \
    is_alphabetic is_alphanumeric is_ascii_alphabetic is_ascii_digit is_empty is_err is_none is_ok \
    is_some is_sorted is_subset is_whitespace iter keys last last_key_value len lines parse partial_cmp \
    partition_point pow powf powi range rem_euclid repeat round saturating_add saturating_sub \
    split split_ascii_whitespace split_at split_first split_last split_once split_whitespace sqrt \
    starts_with strip_prefix strip_suffix to_ascii_lowercase to_ascii_uppercase to_digit to_lowercase \
    to_owned to_string to_uppercase to_vec total_cmp trim trim_end trim_start union values windows \
    wrapping_add wrapping_mul wrapping_sub";

const ADAPTS: &str = "chain cloned copied enumerate expect filter filter_map flat_map flatten into_iter map \
    ok ok_or ok_or_else peekable rev skip skip_while step_by take_while unwrap unwrap_or \
    unwrap_or_default unwrap_or_else zip";

const CONSUMES: &str = "and_then collect count fold for_each into into_boxed_slice into_bytes into_inner \
    into_keys into_sorted_vec into_values into_vec is_none_or is_some_and map_err map_or map_or_else max \
    max_by max_by_key min min_by min_by_key or or_else partition product reduce sum then try_into unzip";

const LENDS: &str = "as_deref_mut as_mut as_mut_slice borrow_mut first_mut front_mut get_mut last_mut \
    back_mut lock split_at_mut split_first_mut split_last_mut";

const LENDS_OUT: &str = "as_mut_ptr by_ref entry first_entry last_entry";

const BACK: &str = "extend extend_from_slice pop pop_back push push_back truncate";

/// These can change something behind a `&`, or outside the program.
const LEAVE_A_TRACE: &str = "borrow_mut compare_exchange fetch_add fetch_max fetch_min fetch_or fetch_sub \
    get_or_init lock read_line recv replace send set store swap take try_borrow_mut update with \
    with_borrow_mut write";

fn is_in(list: &str, name: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == name)
}

impl Method {
    pub fn named(name: &str, arguments: usize) -> Self {
        match name {
            "take" if arguments == 1 => Self::Adapts,
            "pop_front" | "push_front" => Self::End(How::Front),
            _ if is_in(READS, name) => Self::Reads,
            _ if is_in(BACK, name) => Self::End(How::Back),
            _ if is_in(ADAPTS, name) => Self::Adapts,
            _ if is_in(CONSUMES, name) => Self::Consumes,
            _ if is_in(LENDS, name) => Self::Lends,
            _ if is_in(LENDS_OUT, name) || name.ends_with("_mut") => Self::LendsOut,
            _ => Self::Unknown,
        }
    }
}

pub fn is_trivial(name: &str) -> bool {
    is_in(TRIVIAL, name)
}

pub fn hides_until_dropped(name: &str) -> bool {
    is_in("drain extract_if peek_mut splice", name)
}

pub fn leaves_a_trace(name: &str, arguments: usize) -> bool {
    // With more arguments, these are a string's, a slice's and an iterator's.
    let is_harmless = matches!((name, arguments), ("replace" | "swap", 2) | ("take", 1));
    is_in(LEAVE_A_TRACE, name) && !is_harmless
}
