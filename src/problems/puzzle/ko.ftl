### 퍼즐 조각 채우기에서 쓰는 말.

title = 퍼즐 조각 채우기
help-generate = 퍼즐 조각 채우기의 입력을 만듭니다
help-generate-examples =
    예:
      gen puzzle --n 50 --seed 7
      gen puzzle --n 8 --strategy mirror --pieces 3 --format grid
      gen puzzle --n 3..10 --count 1000 > cases.jsonl
      gen puzzle --n 3 --all

region = { $side ->
    [hole] 빈칸
   *[piece] 조각
}
other-region = { $side ->
    [hole] 조각
   *[piece] 빈칸
}

## 제한 사항

rule-region-size = { $row }행 { $column }열의 { region }이 { $cells }칸입니다. { region }은 1..6칸이어야 합니다
rule-no-region = 값이 { $value }인 칸이 없습니다. { region }이 하나 이상 있어야 합니다
rule-sizes-differ = N이 { $size }인데 game_board의 N은 { $other }입니다. 두 격자는 크기가 같아야 합니다
equivalent-turn = 테이블 돌리기
equivalent-mirror = 두 격자 뒤집기
equivalent-swap = 빈칸과 조각 맞바꾸기

## 그림

picture-title = { title }, N = { $size }, 빈칸 { $holes }개, 조각 { $pieces }개, 정답 { $answer }
picture-paired = 짝이 있음
picture-left-over = 남음
explain-region = { $place }의 { $letter } { region }
explain-fits = 채움: { $piece }을 { $degrees ->
    [0] 그대로
   *[other] 시계 방향으로 { $degrees }도 돌려
} { $hole }에 넣습니다 ({ $cells }칸).
explain-left-over = 남음: { $region }. { $reason }
explain-all-taken = 모양이 같은 { other-region }은 모두 짝이 있습니다.
explain-mirror-image = 뒤집으면 맞는 { other-region }이 있지만 조각은 뒤집을 수 없습니다.
explain-no-such-shape = 모양이 똑같은 { other-region }이 없습니다.

## 전략

strategy-uniform = 빈칸과 조각을 따로 뽑아 무작위 위치에 놓습니다. 비교의 기준입니다
strategy-matching = 게임 보드의 빈칸을 돌리고 옮겨 테이블에 놓습니다. 빠뜨린 짝을 찾습니다
strategy-mirror = 뒤집어야만 맞는 조각을 놓습니다
strategy-lookalike = 칸 수와 외접 직사각형은 빈칸과 같고 모양만 다른 조각을 놓습니다
strategy-intruder = 짝이 있는 빈칸이나 조각의 외접 직사각형 안에 다른 것의 칸을 놓습니다
strategy-duplicates = 한 모양의 빈칸과 조각을 개수가 다르게 놓습니다. 조각을 두 번 쓰거나 잃는 실수를 찾습니다
strategy-sweep = 한 모양의 방향 쌍 1,139가지를 차례로 돕니다. 입력 하나에 모양마다 한 쌍씩 넣습니다
strategy-dense = 바둑판무늬와 빽빽한 배치. 빈칸과 조각이 가장 많아 단순한 풀이가 가장 느려집니다
strategy-edges = 짝이 맞는 빈칸과 조각을 가장자리와 모서리에 놓습니다. 범위를 벗어난 접근을 찾습니다
strategy-disjoint = 모양마다 한쪽에만 놓아 아무것도 맞지 않습니다. 잘못된 짝을 찾습니다

## 흔한 실수

fault-box-crop = 빈칸과 조각을 외접 직사각형째로 잘라 내어 이웃의 칸까지 딸려 옵니다
fault-box-crop-holes = 빈칸을 외접 직사각형째로 잘라 내어 다른 빈칸까지 딸려 옵니다
fault-box-crop-pieces = 조각을 외접 직사각형째로 잘라 내어 다른 조각까지 딸려 옵니다
fault-reuses-pieces = 조각 하나를 모양이 같은 모든 빈칸에 씁니다
fault-refills-holes = 빈칸 하나에 모양이 같은 모든 조각을 넣습니다
fault-loses-duplicates = 조각을 집합에 담아 똑같은 조각을 잃습니다
fault-skips-after-remove = 순회 중인 리스트에서 빈칸을 지워 그다음 빈칸을 건너뜁니다
fault-stops-at-unfilled = 채울 수 없는 빈칸을 처음 만나면 그만둡니다
fault-no-rotation = 조각을 회전하지 않습니다
fault-half-turns = 조각을 180도로만 돌리고 90도로는 돌리지 않습니다
fault-three-rotations = 네 방향 가운데 시계 방향 270도를 빠뜨립니다
fault-three-rotations-anticlockwise = 네 방향 가운데 시계 방향 90도를 빠뜨립니다
fault-never-unturned = 돌린 세 방향만 맞춰 보고 원래 방향은 맞춰 보지 않습니다
fault-transposes = 회전 대신 행과 열을 맞바꾸어 조각이 뒤집힙니다
fault-mirror-equal = 뒤집은 모양을 같은 모양으로 봅니다
fault-not-normalised = 조각을 돌린 뒤에만 원점으로 옮기고 처음에는 옮기지 않습니다
fault-unsorted-cells = 칸을 정렬하지 않고 찾은 순서대로 비교합니다
fault-size-only = 칸 수만 비교합니다
fault-size-and-box = 칸 수와 외접 직사각형만 비교합니다
fault-row-counts = 행마다의 칸 수만 비교합니다
fault-flattened = 외접 직사각형을 한 줄의 문자열로 비교하면서 너비를 빠뜨립니다
fault-leaves-gaps = 더 큰 빈칸에 조각을 넣어 인접한 칸이 비게 됩니다
fault-counts-pieces = 채운 칸 수 대신 조각의 개수를 셉니다
fault-shared-visited = 방문 배열을 초기화하지 않고 두 격자에 함께 씁니다
fault-joins-diagonals = 대각선으로만 닿은 칸을 이어진 것으로 봅니다
fault-right-and-down = 오른쪽과 아래로만 탐색합니다
fault-never-up = 왼쪽, 오른쪽, 아래로만 탐색하고 위로는 가지 않습니다
fault-negative-index = 인덱스 -1이 반대쪽 가장자리로 넘어갑니다
fault-misses-last-row = 마지막 행을 보지 않습니다
fault-misses-last-column = 마지막 열을 보지 않습니다
fault-misses-single-cells = 한 칸짜리 빈칸과 조각을 잃습니다
fault-misses-six-cells = 다섯 칸까지만 처리하고 여섯 칸짜리는 처리하지 못합니다
fault-five-by-five = 5 x 5 배열에 옮겨 담아 여섯 칸짜리 일자 조각이 범위를 벗어납니다
fault-32-bit-rows = 한 행을 32비트에 담아서 31열 너머의 칸을 잃습니다
fault-short-array = 크기 50인 배열에서 행을 1부터 세어 N이 50일 때 범위를 벗어납니다

## 특징

feature-matched = { $shape } 모양 { region }에 짝이 있음
feature-pair = { $hole } 모양 빈칸을 { $piece } 모양 조각만 채움
feature-mirror = { $hole } 모양 빈칸을 그 거울상인 { $piece } 모양 조각이 채우지 못함
feature-decoy = { $hole } 모양 빈칸을 { $piece } 모양 조각이 채우지 못함
feature-other-size = { $hole }칸짜리 빈칸을 { $piece }칸짜리 조각이 채우지 못함
feature-invaded = { $shape } 모양 { region }에 짝이 있고 외접 직사각형 안에 다른 { region }이 있음
feature-intruder = { $host } 모양의 외접 직사각형 안에 있는 { region }에 짝이 있음
feature-surplus = 같은 모양이 짝을 다 가져가 { $shape } 모양 { region }이 남음
feature-twins = { $shape } 모양의 짝이 둘 이상
feature-crowd = { $size }칸짜리 빈칸을 { $count }개 이상 채움
feature-edge = { $edge }의 { $height } x { $width } { region }에 짝이 있음
feature-spans = N = { $size }에서 { $is_across ->
    [yes] 너비
   *[no] 높이
}가 격자와 같은 { region }에 짝이 있음
feature-border = { $border }의 { $size }칸짜리 { region }에 짝이 있음
feature-beside = 짝이 있는 { region }의 { $place }에 다른 { region }이 있음
neighbour-diagonal = 오른쪽 아래 대각선
neighbour-anti-diagonal = 왼쪽 아래 대각선
neighbour-across-row = 같은 행 반대쪽 끝
neighbour-across-column = 같은 열 반대쪽 끝
neighbour-next-row = 다음 행 맨 앞
feature-far-corner = N = { $size }의 오른쪽 아래 모서리에 있는 { region }에 짝이 있음
feature-hopeless = { region } { $count }개가 200개 이상의 { other-region } 어느 것과도 맞지 않음
feature-large-answer = 정답이 { $answer } 이상

## 실패의 조건. 뒤에 '입력'이 이어집니다.

item = { $place }의 { region }
fact-matches = 빈칸에 맞는 조각이 { $count }개 이상인
fact-match-size = { $count }칸 이상인 짝이 있는
fact-answer = 정답이 { $count } 이상인
fact-twins = 한 모양의 짝이 { $count }개 이상인
fact-surplus-holes = 짝이 있는 모양의 빈칸이 조각보다 많은
fact-surplus-pieces = 짝이 있는 모양의 조각이 빈칸보다 많은
fact-no-match = 맞는 조각이 없는
fact-spare-hole = 채우지 못하는 빈칸이 있는
fact-spare-piece = 남는 조각이 있는
fact-holes = 빈칸이 { $count }개 이상인
fact-pieces = 조각이 { $count }개 이상인
fact-more-holes = 빈칸이 조각보다 많은
fact-more-pieces = 조각이 빈칸보다 많은
fact-match-invaded = 짝이 있는 빈칸이나 조각의 외접 직사각형 안에 이웃이 있는
fact-invaded = 빈칸이나 조각의 외접 직사각형 안에 이웃이 있는
fact-diagonal = 대각선으로 닿은 두 빈칸이나 두 조각이 있는
fact-same-place = 두 격자의 같은 위치에 빈칸과 조각이 있는
fact-turned = 돌려야 맞는 조각이 있는
fact-turned-sideways = 90도나 270도 돌려야 맞는 조각이 있는
fact-unturned = 그대로 맞는 조각이 있는
fact-turned-90 = 시계 방향으로 90도 돌리면 맞는 조각이 있는
fact-turned-180 = 180도 돌리면 맞는 조각이 있는
fact-turned-270 = 시계 방향으로 270도 돌리면 맞는 조각이 있는
fact-symmetric = 돌려도 모양이 같은 조각에 짝이 있는
fact-match-single = 한 칸짜리 짝이 있는
fact-match-oblong = 외접 직사각형이 정사각형이 아닌 짝이 있는
fact-match-bent = 외접 직사각형을 다 채우지 않는 짝이 있는
fact-match-chiral = 뒤집으면 모양이 달라지는 짝이 있는
fact-match-length = 길이가 { $count }칸 이상인 짝이 있는
fact-match-reaches-left = 첫 칸이 외접 직사각형의 왼쪽 위가 아닌 빈칸이나 조각에 짝이 있는
fact-reaches-left = 첫 칸이 외접 직사각형의 왼쪽 위가 아닌 빈칸이나 조각이 있는
fact-reaches-up = 위로 올라가야만 닿는 칸을 가진 빈칸이나 조각이 있는
fact-branches = T처럼 갈라지는 빈칸이나 조각이 있는
fact-oblong = 외접 직사각형이 정사각형이 아닌 빈칸이나 조각이 있는
fact-oblong-piece = 외접 직사각형이 정사각형이 아닌 조각이 있는
fact-match-square = 2 x 2 정사각형을 품은 짝이 있는
fact-square = 2 x 2 정사각형을 품은 빈칸이나 조각이 있는
fact-region-size = { $count }칸 이상인 빈칸이나 조각이 있는
fact-region-length = 길이가 { $count }칸 이상인 빈칸이나 조각이 있는
fact-single = 한 칸짜리 빈칸이나 조각이 있는
fact-match-shape = 아래 그림과 같은 모양의 조각이 빈칸에 맞는
fact-mirror-image = 남는 빈칸의 거울상인 조각이 남는
fact-same-box-and-size = 칸 수와 외접 직사각형은 같고 모양만 다른 빈칸과 조각이 남는
fact-same-size = 칸 수는 같고 모양이 다른 빈칸과 조각이 남는
fact-same-box = 외접 직사각형은 같고 모양이 다른 빈칸과 조각이 남는
fact-smaller-piece = 남는 빈칸보다 작은 조각이 남는
fact-larger-piece = 남는 빈칸보다 큰 조각이 남는
fact-match-on-top = 짝이 있는 빈칸이나 조각이 맨 위 행에 닿는
fact-match-on-bottom = 짝이 있는 빈칸이나 조각이 마지막 행에 닿는
fact-match-on-left = 짝이 있는 빈칸이나 조각이 첫 열에 닿는
fact-match-on-right = 짝이 있는 빈칸이나 조각이 마지막 열에 닿는
fact-on-top = 맨 위 행에 빈칸이나 조각이 있는
fact-on-bottom = 마지막 행에 빈칸이나 조각이 있는
fact-on-left = 첫 열에 빈칸이나 조각이 있는
fact-on-right = 마지막 열에 빈칸이나 조각이 있는
fact-on-far-edge = 마지막 행이나 열에 빈칸이나 조각이 있는
fact-on-near-edge = 첫 행이나 열에 빈칸이나 조각이 있는
fact-spans = 한쪽 끝에서 반대쪽 끝까지 닿는 빈칸이나 조각이 있는
fact-left-and-right = 한 격자의 첫 열과 마지막 열이 모두 쓰이는
fact-top-and-bottom = 한 격자의 맨 위 행과 마지막 행이 모두 쓰이는
fact-column = { $count }열이나 그 너머에 닿는 빈칸이나 조각이 있는
fact-row = { $count }행이나 그 너머에 닿는 빈칸이나 조각이 있는
fact-crosses-ten = 좌표가 두 자리로 바뀌는 9와 10 사이에 빈칸이나 조각이 걸쳐 있는

## 정답 대신 반환할 법한 값과, 하나씩 시험해 보는 모양

total-cells = 모든 { region }의 칸 수를 더한 수
total-regions = { region }의 개수
sweep-shapes = 빈칸 하나와 거기에 맞는 조각 하나만 놓으면, { $total }가지 모양 중 다음 { $wrong }가지에서만 틀립니다:
sweep-pairs = 빈칸 하나와 거기에 맞는 조각 하나만 놓으면, { $total }가지 조합(빈칸 ← 조각) 중 다음 { $wrong }가지에서만 틀립니다:

## 특징의 종류. `gen corpus list`에 나옵니다.

kind-orientations = 모든 모양의 모든 방향
kind-orientation-pairs = 특정한 각도로 돌려야 맞는 조각
kind-mirror-decoys = 뒤집어야만 맞는 조각
kind-other-decoys = 빈칸과 비슷하지만 맞지 않는 조각
kind-intruders = 외접 직사각형 안에 이웃이 들어와 있는 빈칸과 조각
kind-duplicates = 모양이 같은 빈칸이나 조각 여러 개
kind-borders = 가장자리에 있거나 서로 가까이 있는 빈칸과 조각
kind-extremes = 빈칸과 조각이 가장 많은 경우, 정답이 가장 큰 경우, 맨 끝 구석에 놓인 경우
