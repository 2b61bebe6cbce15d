//! The one runner of a marathon who did not finish, where runners may share a name.

use crate::programmers::prelude::*;

problem! {
    number: 42576,
    title: "완주하지 못한 선수",
    level: 1,
    signature: String solution(String[] participant, String[] completion),
    examples: [
        [["leo", "kiki", "eden"], ["eden", "kiki"], "leo"],
        [["marina", "josipa", "nikola", "vinko", "filipa"], ["josipa", "filipa", "marina", "nikola"], "vinko"],
        [["mislav", "stanko", "mislav", "ana"], ["stanko", "ana", "mislav"], "mislav"],
    ],
    traps: {
        ignores_namesakes: [
            "looks only for a name that no finisher has, which misses runners who share a name",
            "완주자 명단에 없는 이름만 찾아서 동명이인을 놓칩니다",
        ],
        blames_a_namesake: [
            "returns any shared name when every name is among the finishers, without counting them",
            "모든 이름이 완주자 명단에 있으면 인원수를 비교하지 않고 동명이인 중 아무나 반환합니다",
        ],
        forgets_the_last: [
            "compares the two sorted lists, and has no answer when the runner comes last in that order",
            "두 명단을 정렬해서 비교하지만, 완주하지 못한 선수가 맨 뒤에 오는 경우를 빠뜨립니다",
        ],
    },
}

type Names = Vec<String>;

fn generate(dice: &mut Dice<'_>) -> (Names, Names) {
    let count = dice.roll(1..=100_000);
    let different = if dice.one_in(2) { dice.roll(1..=count) } else { count };
    let mut names = dice.distinct_words(different, 1..=20, LOWERCASE);
    names.extend(dice.times(count - different, |dice| dice.pick(&names)));
    let participant = dice.shuffled(&names);
    names.swap_remove(dice.roll(0..=count - 1));
    (participant, dice.shuffled(&names))
}

fn valid(participant: Names, completion: Names) -> Validity {
    limit::length("participant", participant.len(), 1..=100_000)?;
    limit::same_length("completion", completion.len(), participant.len() - 1)?;
    limit::words("participant[i]", &participant, 1..=20, LOWERCASE)?;
    let started = algorithms::counts(&participant);
    limit::holds(
        algorithms::counts(&completion)
            .iter()
            .all(|(name, count)| started.get(name) >= Some(count)),
        "no name may be in completion more often than in participant",
        "completion에 있는 이름은 participant에도 그 횟수 이상 있어야 합니다",
    )
}

fn solve(participant: Names, completion: Names) -> String {
    let last = participant.iter().max().cloned().unwrap_or_default();
    let name = forgets_the_last(participant, completion);
    if name.is_empty() { last } else { name }
}

fn oracle(mut participant: Names, completion: Names) -> Option<String> {
    if participant.len() > 100 {
        return None;
    }
    for name in completion {
        participant.remove(participant.iter().position(|it| *it == name)?);
    }
    participant.pop()
}

fn ignores_namesakes(participant: Names, completion: Names) -> String {
    let finished: HashSet<String> = completion.into_iter().collect();
    participant.into_iter().find(|it| !finished.contains(it)).unwrap_or_default()
}

fn blames_a_namesake(participant: Names, completion: Names) -> String {
    let started = algorithms::counts(&participant);
    let shared = participant.iter().find(|it| started[it] > 1).cloned().unwrap_or_default();
    let name = ignores_namesakes(participant, completion);
    if name.is_empty() { shared } else { name }
}

fn forgets_the_last(mut participant: Names, mut completion: Names) -> String {
    participant.sort();
    completion.sort();
    let mismatch = participant.into_iter().zip(completion).find(|(a, b)| a != b);
    mismatch.unwrap_or_default().0
}
