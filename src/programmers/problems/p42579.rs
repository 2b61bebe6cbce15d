//! An album of the two most played songs of each genre, with the most played genres first.

use crate::programmers::prelude::*;

problem! {
    number: 42579,
    title: "베스트앨범",
    level: 3,
    signature: int[] solution(String[] genres, int[] plays),
    examples: [
        [["classic", "pop", "classic", "classic", "pop"], [500, 600, 150, 800, 2500], [4, 1, 3, 0]],
    ],
    traps: {
        later_song_first: [
            "puts the higher number first when two songs of a genre have equal plays",
            "장르 안에서 재생 횟수가 같을 때 고유 번호가 높은 노래를 먼저 수록합니다",
        ],
        adds_only_two_songs: [
            "orders the genres by the plays of their two best songs instead of all their songs",
            "장르의 전체 재생 횟수 대신 상위 두 곡의 재생 횟수만 더해서 장르의 순서를 정합니다",
        ],
        looks_up_by_plays: [
            "finds a song's number by looking up its plays, so it confuses songs with equal plays",
            "재생 횟수로 고유 번호를 찾아서 재생 횟수가 같은 노래를 구별하지 못합니다",
        ],
    },
}

// The statement limits neither names nor plays. Here every song has been played, and the sum of all plays fits in an int.
fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<i64>) {
    let count = dice.roll(1..=99);
    let names = dice.distinct_words(count, 1..=10, LOWERCASE);
    let most = if dice.one_in(3) { 4 } else { 100_000 };
    let mut genres = Vec::from_iter(0..count);
    genres.extend(dice.list(0..=10_000 - count, |dice| dice.roll(0..=count - 1)));
    let genres = dice.shuffled(&genres);
    let mut plays = dice.times(genres.len(), |dice| dice.roll(1..=most));
    let mut totals = vec![0_i64; count];
    genres.iter().zip(&plays).for_each(|(&genre, plays)| totals[genre] += plays);
    // A genre's first song is played more until no earlier genre has the same total.
    let (mut seen, mut taken) = (HashSet::new(), HashSet::new());
    for (song, &genre) in genres.iter().enumerate().filter(|&(_, genre)| seen.insert(genre)) {
        while !taken.insert(totals[genre]) {
            totals[genre] += 1;
            plays[song] += 1;
        }
    }
    (genres.iter().map(|&it| names[it].clone()).collect(), plays)
}

fn valid(genres: Vec<String>, plays: Vec<i64>) -> Validity {
    limit::length("genres", genres.len(), 1..=10_000)?;
    limit::same_length("plays", plays.len(), genres.len())?;
    limit::holds(
        plays.iter().all(|&it| it >= 0 && it <= i64::from(i32::MAX)),
        "plays[i] must be an int that is not negative",
        "plays[i]는 int 범위의 음이 아닌 정수여야 합니다",
    )?;
    let groups = ranked(&genres, &plays);
    limit::length("set(genres)", groups.len(), 1..=99)?;
    let totals: HashSet<i64> = groups.iter().map(|songs| total(songs, &plays)).collect();
    limit::holds(
        totals.len() == groups.len(),
        "each genre must have a different total of plays",
        "장르별 총 재생 횟수는 모두 달라야 합니다",
    )
}

fn solve(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    album(&ranked(&genres, &plays))
}

/// All the songs of each genre, with both in the album's order.
fn ranked(genres: &[String], plays: &[i64]) -> Vec<Vec<usize>> {
    let mut songs = Vec::from_iter(0..genres.len());
    songs.sort_by_key(|&song| (&genres[song], Reverse(plays[song])));
    let mut groups = Vec::from_iter(songs.chunk_by(|&a, &b| genres[a] == genres[b]).map(Vec::from));
    groups.sort_by_key(|songs| Reverse(total(songs, plays)));
    groups
}

fn total(songs: &[usize], plays: &[i64]) -> i64 {
    songs.iter().map(|&song| plays[song]).sum()
}

fn album(groups: &[Vec<usize>]) -> Vec<usize> {
    groups.iter().flat_map(|songs| songs.iter().take(2)).copied().collect()
}

/// Takes each song that fewer than two of its genre beat.
fn oracle(genres: Vec<String>, plays: Vec<i64>) -> Option<Vec<usize>> {
    if genres.len() > 60 {
        return None;
    }
    let mut taken = Vec::new();
    for song in 0..genres.len() {
        let (mut sum, mut better) = (0, 0);
        for other in (0..genres.len()).filter(|&it| genres[it] == genres[song]) {
            sum += plays[other];
            if plays[other] > plays[song] || (plays[other] == plays[song] && other < song) {
                better += 1;
            }
        }
        if better < 2 {
            taken.push((-sum, better, song));
        }
    }
    taken.sort();
    Some(taken.iter().map(|it| it.2).collect())
}

fn later_song_first(mut genres: Vec<String>, mut plays: Vec<i64>) -> Vec<usize> {
    let last = genres.len() - 1;
    genres.reverse();
    plays.reverse();
    solve(genres, plays).iter().map(|song| last - song).collect()
}

fn adds_only_two_songs(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let mut groups = ranked(&genres, &plays);
    groups.iter_mut().for_each(|songs| songs.truncate(2));
    groups.sort_by_key(|songs| Reverse(total(songs, &plays)));
    album(&groups)
}

fn looks_up_by_plays(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    let first_alike = |song: usize| plays.iter().position(|&it| it == plays[song]);
    album(&ranked(&genres, &plays)).into_iter().filter_map(first_alike).collect()
}
