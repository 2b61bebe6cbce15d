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
explain-all-taken = 모양이 같은 { other-region }은 모두 이미 다른 짝이 있습니다.
explain-mirror-image = 뒤집으면 맞는 { other-region }이 있지만 조각은 뒤집을 수 없습니다.
explain-no-such-shape = 모양이 똑같은 { other-region }이 없습니다.

## 전략

strategy-uniform = 빈칸과 조각을 따로 뽑아 무작위 위치에 놓습니다. 다른 전략과 비교할 때 기준이 됩니다
strategy-matching = 게임 보드의 빈칸과 같은 모양의 조각을 방향과 위치를 바꿔 테이블에 놓습니다. 짝을 놓치는 실수를 찾습니다
strategy-mirror = 뒤집어야만 맞는 조각을 놓습니다
strategy-lookalike = 칸 수와 외접 직사각형은 빈칸과 같고 모양만 다른 조각을 놓습니다
strategy-intruder = 짝이 있는 빈칸이나 조각의 외접 직사각형 안에 다른 빈칸이나 조각이 걸치게 놓습니다
strategy-duplicates = 모양이 같은 빈칸과 조각을 서로 다른 개수로 놓습니다. 조각을 두 번 쓰거나 빠뜨리는 실수를 찾습니다
strategy-sweep = 모양이 같은 빈칸과 조각의 방향 조합 1,139가지를 차례로 만듭니다. 각 입력에는 모양마다 한 쌍씩 넣습니다
strategy-dense = 바둑판무늬 등으로 빽빽하게 놓습니다. 빈칸과 조각이 가장 많아서 단순한 풀이가 가장 오래 걸립니다
strategy-edges = 짝이 맞는 빈칸과 조각을 가장자리와 모서리에 놓습니다. 배열 범위를 벗어나는 실수를 찾습니다
strategy-disjoint = 각 모양을 두 격자 중 한쪽에만 놓아 맞는 짝이 없게 합니다. 잘못 짝짓는 실수를 찾습니다

## 흔한 실수

fault-box-crop = 빈칸과 조각을 외접 직사각형 단위로 잘라 내서, 그 안에 걸친 다른 빈칸이나 조각까지 딸려 옵니다
fault-box-crop-holes = 빈칸을 외접 직사각형 단위로 잘라 내서, 그 안에 걸친 다른 빈칸까지 딸려 옵니다
fault-box-crop-pieces = 조각을 외접 직사각형 단위로 잘라 내서, 그 안에 걸친 다른 조각까지 딸려 옵니다
fault-reuses-pieces = 이미 쓴 조각을 모양이 같은 다른 빈칸에도 계속 씁니다
fault-refills-holes = 이미 채운 빈칸에 모양이 같은 다른 조각을 계속 넣습니다
fault-loses-duplicates = 조각을 집합(set)에 담아서 똑같은 조각이 여러 개여도 하나만 남습니다
fault-skips-after-remove = 리스트를 순회하는 도중에 빈칸을 지워서 그다음 빈칸을 건너뛰게 됩니다
fault-stops-at-unfilled = 채울 수 없는 빈칸을 하나라도 만나면 거기서 탐색을 끝냅니다
fault-no-rotation = 조각을 회전하지 않습니다
fault-half-turns = 조각을 180도로만 돌리고 90도로는 돌리지 않습니다
fault-three-rotations = 네 방향 가운데 시계 방향 270도를 빠뜨립니다
fault-three-rotations-anticlockwise = 네 방향 가운데 시계 방향 90도를 빠뜨립니다
fault-never-unturned = 돌린 세 방향만 맞춰 보고 원래 방향은 맞춰 보지 않습니다
fault-transposes = 회전 대신 행과 열을 맞바꾸어 조각이 뒤집힙니다
fault-mirror-equal = 뒤집은 모양을 같은 모양으로 봅니다
fault-not-normalised = 조각의 좌표를 회전한 뒤에만 원점에 맞추고, 회전하기 전에는 맞추지 않습니다
fault-unsorted-cells = 칸을 정렬하지 않고 찾은 순서대로 비교합니다
fault-size-only = 칸 수만 비교합니다
fault-size-and-box = 칸 수와 외접 직사각형만 비교합니다
fault-row-counts = 각 행의 칸 수만 비교합니다
fault-flattened = 외접 직사각형을 문자열 한 줄로 펴서 비교하면서 너비는 비교하지 않습니다
fault-leaves-gaps = 조각을 그보다 큰 빈칸에도 넣어서 조각 옆에 빈 곳이 남습니다
fault-counts-pieces = 채운 칸 수 대신 조각의 개수를 셉니다
fault-shared-visited = 방문 배열을 초기화하지 않고 두 격자에 함께 씁니다
fault-joins-diagonals = 대각선으로만 닿은 칸을 이어진 것으로 봅니다
fault-right-and-down = 오른쪽과 아래로만 탐색합니다
fault-never-up = 왼쪽, 오른쪽, 아래로만 탐색하고 위로는 가지 않습니다
fault-negative-index = 인덱스가 -1이 되면 반대쪽 가장자리의 칸을 읽습니다
fault-misses-last-row = 마지막 행을 보지 않습니다
fault-misses-last-column = 마지막 열을 보지 않습니다
fault-misses-single-cells = 한 칸짜리 빈칸과 조각을 놓칩니다
fault-misses-six-cells = 다섯 칸까지만 처리하고 여섯 칸짜리는 처리하지 못합니다
fault-five-by-five = 조각을 5 x 5 배열에 옮겨 담아서, 여섯 칸짜리 일자 조각이 배열 범위를 벗어납니다
fault-32-bit-rows = 한 행을 32비트 정수에 저장해서 32열부터는 칸을 놓칩니다
fault-short-array = 크기가 50인 배열에 행 번호를 1부터 매겨 써서, N이 50이면 범위를 벗어납니다

## 특징

feature-matched = { $shape } 모양 { region }에 짝이 있음
feature-pair = { $hole } 모양 빈칸을 { $piece } 모양 조각으로만 채울 수 있음
feature-mirror = { $hole } 모양 빈칸을 그 거울상인 { $piece } 모양 조각이 채우지 못함
feature-decoy = { $hole } 모양 빈칸을 { $piece } 모양 조각이 채우지 못함
feature-other-size = { $hole }칸짜리 빈칸을 { $piece }칸짜리 조각이 채우지 못함
feature-invaded = { $shape } 모양 { region }에 짝이 있고 외접 직사각형 안에 다른 { region }이 있음
feature-intruder = { $host } 모양의 외접 직사각형 안에 있는 { region }에 짝이 있음
feature-surplus = 짝의 개수가 모자라 { $shape } 모양 { region }이 남음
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
feature-far-corner = N = { $size }인 격자의 오른쪽 아래 모서리에 있는 { region }에 짝이 있음
feature-hopeless = { region } { $count }개가 200개 이상의 { other-region } 중 어느 것과도 맞지 않음
feature-large-answer = 정답이 { $answer } 이상

## 실패의 조건. 뒤에 '입력'이 이어집니다.

item = { $place }의 { region }
fact-matches = 서로 맞는 빈칸과 조각이 { $count }쌍 이상인
fact-match-size = { $count }칸 이상인 조각이 빈칸에 맞는
fact-answer = 정답이 { $count } 이상인
fact-twins = 모양이 같은 조각 { $count }개 이상이 각각 빈칸에 들어가는
fact-surplus-holes = 맞는 조각이 있지만 개수가 모자라 빈칸이 남는
fact-surplus-pieces = 맞는 빈칸이 있지만 개수가 모자라 조각이 남는
fact-no-match = 빈칸에 맞는 조각이 하나도 없는
fact-spare-hole = 채우지 못하는 빈칸이 있는
fact-spare-piece = 남는 조각이 있는
fact-holes = 빈칸이 { $count }개 이상인
fact-pieces = 조각이 { $count }개 이상인
fact-more-holes = 빈칸이 조각보다 많은
fact-more-pieces = 조각이 빈칸보다 많은
fact-match-invaded = 짝이 있는 빈칸이나 조각의 외접 직사각형 안에 다른 도형이 걸쳐 있는
fact-invaded = 빈칸이나 조각의 외접 직사각형 안에 다른 도형이 걸쳐 있는
fact-diagonal = 빈칸끼리 또는 조각끼리 대각선으로 닿아 있는
fact-same-place = 게임 보드의 빈칸과 테이블의 조각이 같은 좌표에 놓인
fact-turned = 돌렸을 때 빈칸에 맞는 조각이 있는
fact-turned-sideways = 90도나 270도 돌리면 맞는 조각이 있는
fact-unturned = 돌리지 않아도 맞는 조각이 있는
fact-turned-90 = 시계 방향으로 90도 돌리면 맞는 조각이 있는
fact-turned-180 = 180도 돌리면 맞는 조각이 있는
fact-turned-270 = 시계 방향으로 270도 돌리면 맞는 조각이 있는
fact-symmetric = 돌려도 모양이 같은 조각이 빈칸에 맞는
fact-match-single = 한 칸짜리 조각이 빈칸에 맞는
fact-match-oblong = 가로와 세로의 길이가 다른 조각이 빈칸에 맞는
fact-match-bent = 직사각형 모양이 아닌 조각이 빈칸에 맞는
fact-match-chiral = 뒤집으면 모양이 달라지는 조각이 빈칸에 맞는
fact-match-length = 길이가 { $count }칸 이상인 조각이 빈칸에 맞는
fact-match-reaches-left = 외접 직사각형의 왼쪽 위 칸을 차지하지 않는 빈칸이나 조각에 짝이 있는
fact-reaches-left = 외접 직사각형의 왼쪽 위 칸을 차지하지 않는 빈칸이나 조각이 있는
fact-reaches-up = U처럼 위쪽이 두 갈래로 벌어진 빈칸이나 조각이 있는
fact-branches = T처럼 갈라지는 빈칸이나 조각이 있는
fact-oblong = 가로와 세로의 길이가 다른 빈칸이나 조각이 있는
fact-oblong-piece = 가로와 세로의 길이가 다른 조각이 있는
fact-match-square = 2 x 2 정사각형을 포함하는 조각이 빈칸에 맞는
fact-square = 2 x 2 정사각형을 포함하는 빈칸이나 조각이 있는
fact-region-size = { $count }칸 이상인 빈칸이나 조각이 있는
fact-region-length = 길이가 { $count }칸 이상인 빈칸이나 조각이 있는
fact-single = 한 칸짜리 빈칸이나 조각이 있는
fact-match-shape = 아래 그림과 같은 모양의 조각이 빈칸에 맞는
fact-mirror-image = 뒤집어야만 서로 맞는 빈칸과 조각이 남는
fact-same-box-and-size = 칸 수와 외접 직사각형은 같고 모양만 다른 빈칸과 조각이 남는
fact-same-size = 칸 수는 같고 모양이 다른 빈칸과 조각이 남는
fact-same-box = 외접 직사각형은 같고 모양이 다른 빈칸과 조각이 남는
fact-smaller-piece = 채우지 못한 빈칸과 그보다 작은 조각이 함께 남는
fact-larger-piece = 채우지 못한 빈칸과 그보다 큰 조각이 함께 남는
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
fact-left-and-right = 한 격자의 첫 열과 마지막 열 양쪽에 빈칸이나 조각이 있는
fact-top-and-bottom = 한 격자의 맨 위 행과 마지막 행 양쪽에 빈칸이나 조각이 있는
fact-column = 열 번호가 { $count } 이상인 칸에 빈칸이나 조각이 있는
fact-row = 행 번호가 { $count } 이상인 칸에 빈칸이나 조각이 있는
fact-crosses-ten = 좌표가 두 자리로 바뀌는 9와 10 사이에 빈칸이나 조각이 걸쳐 있는

## 정답 대신 반환할 법한 값과, 하나씩 시험해 보는 모양

total-cells = 모든 { region }의 칸 수 합계
total-regions = { region }의 개수
sweep-shapes = 빈칸 하나와 거기에 맞는 조각 하나만 놓으면, { $total }가지 모양 중 다음 { $wrong }가지에서만 틀립니다:
sweep-pairs = 빈칸 하나와 거기에 맞는 조각 하나만 놓으면, { $total }가지 조합(빈칸 ← 조각) 중 다음 { $wrong }가지에서만 틀립니다:

## 특징의 종류. `gen corpus list`에 나옵니다.

kind-orientations = 모든 모양의 모든 방향
kind-orientation-pairs = 특정한 각도로 돌려야 맞는 조각
kind-mirror-decoys = 뒤집어야만 맞는 조각
kind-other-decoys = 빈칸과 비슷하지만 맞지 않는 조각
kind-intruders = 외접 직사각형 안에 다른 도형이 걸쳐 있는 빈칸과 조각
kind-duplicates = 모양이 같은 빈칸이나 조각 여러 개
kind-borders = 가장자리에 있거나 서로 가까이 있는 빈칸과 조각
kind-extremes = 빈칸과 조각이 가장 많은 경우, 정답이 가장 큰 경우, 맨 끝 구석에 놓인 경우
