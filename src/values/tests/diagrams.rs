//! Trees, linked lists and graphs.

use std::sync::Arc;

use super::*;

fn record(name: &str, fields: &[&str], items: Vec<Value>) -> Value {
    let shape = Shape { name: name.into(), fields: fields.iter().map(|&it| it.into()).collect() };
    Value::group(Form::Record(Arc::new(shape)), items)
}

fn none() -> Value {
    value(None::<u8>)
}

/// `Some(Box::new(Node { key, … }))`, whose identity is its key.
fn node(key: u64, links: &[Value]) -> Value {
    let fields = if links.len() == 1 { &["key", "next"][..] } else { &["key", "left", "right"] };
    let node = record("Node", fields, [&[value(key)], links].concat());
    record("Some", &[], vec![Value::group(Form::Pointer(Identity(key)), vec![node])])
}

fn leaf(key: u64) -> Value {
    node(key, &[none(), none()])
}

#[test]
fn in_a_rotation_nodes_keep_their_sides_and_glide_up_and_down() {
    let before = node(30, &[node(20, &[leaf(10), none()]), none()]);
    let samples = [before, node(20, &[leaf(10), leaf(30)])].map(|tree| snapshot(&[("root", tree)]));
    let [first, last] = [0, 1].map(|step| Shot::at_rest(&samples, step));
    assert!(first.at("10").x < first.at("20").x && first.at("20").x < first.at("30").x);
    assert!(first.at("30").y < first.at("20").y && last.at("20").y < last.at("30").y);
    let halfway = Shot::new(&samples, 1, 0.16, &[], DESKTOP);
    assert!((halfway.at("30") - first.at("30").mix(last.at("30"), 0.5)).length() < 1.0);
    assert_eq!(last.click("30"), "origin #452/0/0/2/0/0");
}

#[test]
fn a_piece_that_a_call_took_off_a_search_tree_stays_where_it_was() {
    let whole = snapshot(&[("root", node(20, &[leaf(10), leaf(30)]))]);
    let mut apart = snapshot(&[("root", node(20, &[none(), leaf(30)])), ("piece", leaf(10))]);
    apart.things[0].calls_out = 1;
    let samples = [whole, apart];
    assert_eq!(Shot::at_rest(&samples, 0).at("10"), Shot::at_rest(&samples, 1).at("10"));
}

#[test]
fn a_node_that_two_variables_share_is_drawn_once_and_a_ring_ends() {
    let back_to = |key| record("Some", &[], vec![Value::Link(Identity(key))]);
    let (first, second) =
        (node(11, &[node(22, &[back_to(11)])]), node(22, &[node(11, &[back_to(22)])]));
    let mut now = snapshot(&[("first", first), ("second", second)]);
    now.things[0].references.push(Reference { name: "at".into(), path: vec![0, 0, 1], part: None });
    let shot = Shot::at_rest(&[now], 0);
    assert_eq!(shot.at("11").y, shot.at("22").y);
    assert!((shot.at("first").x - shot.at("11").x).abs() < 1.0);
    assert!((shot.at("at, second").x - shot.at("22").x).abs() < 1.0);
}

#[test]
fn a_trie_has_its_letters_on_its_nodes() {
    let trie =
        "T { next: {'b': T { next: {}, end: true }, 'a': T { next: {}, end: false }}, end: false }";
    let shot = Shot::at_rest(&run("trie", &[trie]), 0);
    assert!(shot.at("a").x < shot.at("b").x && shot.words().contains("ringed: end"));
}

#[test]
fn weights_are_found_on_either_side_of_an_edge() {
    for graph in [
        "[[(1, 70), (2, 80)], [(2, 90)], []]",
        "[[(70, 1), (80, 2)], [(90, 2)], []]",
        "[[E { cost: 70, to: 1 }, E { cost: 80, to: 2 }], [E { cost: 90, to: 2 }], []]",
        "{2: {}, 0: {1: 70, 2: 80}, 1: {2: 90}}",
        "[(70, 0, 1), (80, 0, 2), (90, 1, 2)]",
        "[[0, 70, 80], [0, 0, 90], [0, 0, 0]]",
    ] {
        let shot = Shot::new(&run("a", &[graph]), 0, 9.0, &[("a", ViewKind::Graph)], DESKTOP);
        for (from, to, weight) in [("0", "1", "70"), ("0", "2", "80"), ("1", "2", "90")] {
            assert!(
                (shot.at(from).mix(shot.at(to), 0.5) - shot.at(weight)).length() < 10.0,
                "{graph}"
            );
        }
    }
}

#[test]
fn a_graph_is_laid_out_once_and_carries_what_is_kept_for_its_nodes() {
    let step = |graph: &str, far: [u32; 4]| {
        snapshot(&[("graph", parse(graph)), ("far", value(far)), ("node", value(2))])
    };
    let samples = [
        step("[[1], [0], [], []]", [u32::MAX; 4]),
        step("[[1], [0, 2], [1, 3], [2]]", [50, 60, 70, 80]),
    ];
    assert_eq!(views(&samples), "far=graph graph=graph");
    let [first, last] = [0, 1].map(|step| Shot::at_rest(&samples, step));
    assert_eq!((first.at("3"), first.all("∞").len()), (last.at("3"), 4));
    for words in ["70", "node"] {
        assert!((last.at(words) - last.at("2")).length() < 45.0);
    }
}

#[test]
fn a_grid_of_nodes_is_laid_out_with_all_its_edges_alike() {
    let neighbours = |node: i32| {
        let is_beside =
            |other: &i32| (other % 4 - node % 4).abs() + (other / 4 - node / 4).abs() == 1;
        (0..16).filter(is_beside).collect::<Vec<_>>()
    };
    let graph: Vec<_> = (0..16).map(neighbours).collect();
    let shot = Shot::new(&[snapshot(&[("a", value(&graph))])], 0, 9.0, &[], Size::new(600, 600));
    let at = |node: i32| shot.at(&node.to_string());
    for node in 0..16 {
        assert!(
            neighbours(node)
                .iter()
                .all(|&other| (130.0..200.0).contains(&(at(other) - at(node)).length()))
        );
    }
}
