//! The fewest cases that give every solution its verdict.
//!
//! This is set cover. A setter has a few dozen solutions at most, so it is solved exactly: try one case,
//! then two, and so on, always branching on the solution with the fewest cases to choose from.

/// Takes for each solution the cases that would do, the preferred first. Returns a smallest choice.
pub fn fewest(options: &[Vec<usize>]) -> Vec<usize> {
    let open: Vec<&[usize]> =
        options.iter().map(Vec::as_slice).filter(|it| !it.is_empty()).collect();
    (0..=open.len()).find_map(|most| within(&open, most)).unwrap_or_default()
}

fn within(open: &[&[usize]], most: usize) -> Option<Vec<usize>> {
    let Some(hardest) = open.iter().min_by_key(|cases| cases.len()) else {
        return Some(Vec::new());
    };
    let most = most.checked_sub(1)?;
    let mut tried: Vec<Vec<bool>> = Vec::new();
    hardest.iter().find_map(|case| {
        // A case that does no more than one that has been tried cannot do better.
        let serves: Vec<bool> = open.iter().map(|cases| cases.contains(case)).collect();
        if tried.iter().any(|other| other.iter().zip(&serves).all(|(theirs, ours)| theirs >= ours))
        {
            return None;
        }
        tried.push(serves);
        let rest: Vec<&[usize]> = open.iter().copied().filter(|it| !it.contains(case)).collect();
        Some([vec![*case], within(&rest, most)?].concat())
    })
}

#[cfg(test)]
#[test]
fn it_beats_the_greedy_choice_and_passes_over_what_nothing_catches() {
    // Case 0 serves the most, but 1 and 2 together serve all.
    let options = [vec![0, 1], vec![0, 1], vec![1, 3], vec![0, 2], vec![0, 2], vec![2, 4], vec![]];
    assert_eq!(fewest(&options), [1, 2]);
}
