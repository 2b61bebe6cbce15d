### 블록 게임에서 쓰는 말.

title = 블록 게임
help-generate = 블록 게임의 보드를 만듭니다
help-generate-examples =
    예:
      gen block --n 50 --seed 7
      gen block --n 8 --strategy chain --answer 5 --format grid
      gen block --n 4..10 --count 1000 > cases.jsonl
      gen block --n 4 --all

## 제한 사항

rule-id-twice = { $id }번이 { $first_row }행 { $first_column }열과 { $row }행 { $column }열에 두 번 쓰였습니다. 한 블록의 칸은 서로 이어져 있어야 하고, 블록마다 번호가 달라야 합니다
rule-piece-size = { $row }행 { $column }열의 { $id }번 블록이 { $cells }칸입니다. 블록은 4칸이어야 하고, 블록마다 번호가 달라야 합니다
rule-piece-shape = { $row }행 { $column }열의 { $id }번 블록이 { $letter } 모양입니다. L, J, T 모양만 쓸 수 있습니다
equivalent-ids = 번호 바꾸기
equivalent-mirror = 좌우 뒤집기

## 그림

picture-title = { title }, N = { $side }, 블록 { $pieces }개, 정답 { $answer }
picture-goes = 없어짐
picture-stays = 남음
picture-mark = 검은 블록이 필요한 칸
explain-piece = { $place }의 { $id }번 블록
explain-goes = { $round }회차: { $piece }은 { $holes }에 검은 블록을 채우면 없어집니다.
explain-goes-after = { $round }회차: { $piece }은 { $other }번 블록이 없어진 뒤 { $holes }에 검은 블록을 채우면 없어집니다.
explain-held = 남음: { $piece }. { $is_inside ->
    [yes] 채워야 할 칸 { $cell }에
   *[no] 채워야 할 칸의 위쪽인 { $cell }에
} { $other }번 블록이 끝까지 남아 있습니다.
explain-fixed = 남음: { $piece }. 채워야 할 칸을 블록 자신이 위에서 가리는 모양입니다.
explain-id = { $id }번
explain-ring = { $ids } 블록은 { $count ->
    [2] 서로를
   *[other] 꼬리를 물고 서로를
} 막고 있습니다.
step-fall = { $round }회차: 블록 { $count }개에 검은 블록을 떨어뜨려 빈 곳을 채웁니다.
step-leave = { $round }회차: 직사각형이 된 블록 { $count }개가 없어집니다. 지금까지 없앤 블록은 { $total }개입니다.
explain-empty = 보드가 비어 있어 없앨 블록이 없습니다.

## 전략

strategy-uniform = 블록을 무작위 위치에 놓습니다. 다른 전략과 비교할 때 기준이 됩니다
strategy-removable = 없앨 수 있는 다섯 모양만 놓아 모든 블록이 없어집니다. 없앨 블록을 놓치는 실수를 찾습니다
strategy-chain = 하나를 없애야 다음 블록이 없어지도록 블록을 좌우로 이어 놓습니다 (최대 N - 1회차)
strategy-cycle = 블록 두세 개가 서로를 막아 끝내 없어지지 않게 놓습니다
strategy-near-miss = 채울 칸이나 그 한참 위에 장애물이 딱 한 칸만 걸치게 놓거나, 아슬아슬하게 비켜 가게 놓습니다
strategy-dense = 블록을 들어가는 만큼, 최대 200개까지 빽빽하게 채웁니다
strategy-edges = 가장자리와 모서리에 블록을 놓습니다. 배열 범위를 벗어나는 실수를 찾습니다
strategy-held = 없앨 수 있는 모양마다 장애물을 한두 개 얹습니다. 장애물은 없어지기도 하고 남기도 합니다
strategy-boulders = 없앨 수 있는 블록들 사이에 없앨 수 없는 블록을 몇 개 섞어, 다른 블록까지 줄줄이 막히게 합니다
strategy-groups = 서로를 막는 블록 세 개를 배치와 번호 순서를 다양하게 바꿔 가며 놓습니다(N이 6보다 작으면 블록이 더 적거나 없을 수 있습니다)

## 흔한 실수

fault-one-scan = 보드를 한 번만 훑기 때문에, 막혀 있던 블록을 장애물이 없어진 뒤에 다시 확인하지 않습니다
fault-two-scans = 보드를 두 번만 훑기 때문에, 세 번 이상 훑어야 없어지는 블록을 놓칩니다
fault-id-order = 블록을 번호 순서대로 한 번씩만 확인합니다
fault-three-rounds = 3회차까지만 없애고 멈춰서, 4회차 이후에 없어지는 블록을 놓칩니다
fault-counts-rounds = 없앤 블록의 개수가 아니라 몇 번에 걸쳐 없앴는지를 셉니다
fault-stops-at-blocked = 없앨 수 없는 블록을 하나라도 만나면 거기서 탐색을 끝냅니다
fault-cycle-goes = 서로를 막고 있는 블록을 없앨 수 있다고 봅니다
fault-forgets-fixed = 없앨 수 없는 일곱 가지 모양을 장애물로 치지 않습니다
fault-dead-columns = 없앨 수 없는 블록이 있으면, 채울 칸을 가리지 않는데도 그 블록의 아래쪽이 모두 막혔다고 봅니다
fault-never-erases = 블록을 없앴다고 세기만 하고 보드에서 지우지 않습니다
fault-keeps-upright = 가로 블록은 지우지만 세로 블록은 보드에 남겨 둡니다
fault-keeps-top = 없앤 블록의 맨 아래 행만 지웁니다
fault-keeps-black = 블록을 없앨 때 검은 블록 두 개는 지우지 않고 남겨 둡니다
fault-ignores-above = 채울 칸이 비었는지만 보고, 검은 블록이 거기까지 떨어질 수 있는지는 보지 않습니다
fault-looks-one-up = 채울 칸의 바로 위 한 칸만 확인합니다
fault-ignores-holes = 블록 위쪽만 확인하고 채울 칸이 비었는지는 보지 않습니다
fault-first-hole-only = 채워야 할 두 칸 중 먼저 나오는 칸(위쪽 또는 왼쪽)만 확인합니다
fault-either-hole = 채워야 할 두 칸 중 하나만 채울 수 있어도 블록을 없앱니다
fault-looks-below = 채울 칸이 있는 열이 블록 아래쪽까지 모두 비어 있어야만 없앨 수 있다고 봅니다
fault-misses-top-row = 장애물을 찾을 때 맨 위 행을 빠뜨립니다
fault-misses-last-row = 마지막 행에 놓인 블록을 찾지 못합니다
fault-misses-last-column = 마지막 열에 닿은 블록을 찾지 못합니다
fault-misses-first-column = 첫 열에 닿은 블록을 찾지 못합니다
fault-misses-t = 없앨 수 있는 모양 목록에 T 모양이 빠져 있습니다
fault-flat-only = 2 x 3 직사각형만 찾고 3 x 2는 찾지 않습니다
fault-any-shape = 채울 칸을 블록 자신이 가리는 모양인데도 그 칸이 비어 있기만 하면 없앱니다
fault-merges-touching = 번호를 보지 않아서 맞닿은 블록을 구별하지 못합니다
fault-misses-id-200 = 번호를 199까지만 확인해서 200번 블록을 놓칩니다
fault-stops-at-id-gap = 번호가 1부터 빠짐없이 이어진다고 가정합니다
fault-signed-ids = 번호를 부호 있는 1바이트 정수에 저장해서 128번 이상인 블록을 빈칸으로 봅니다
fault-32-bit-rows = 한 행을 32비트 정수에 저장해서 32열부터는 블록을 놓칩니다
fault-past-right-edge = 보드 밖인지 확인하지 않고, 블록의 첫 칸에서 오른쪽으로 두 칸 떨어진 곳을 읽습니다
fault-short-array = 크기가 50인 배열에 행 번호를 1부터 매겨 써서, N이 50이면 범위를 벗어납니다
fault-empty-board = 블록이 있는지 확인하지 않고 첫 블록이나 가장 큰 번호를 꺼냅니다
fault-loops-on-blocked = 막힌 블록을 없애려고 계속 시도하다 무한 루프에 빠집니다

## 특징

fate = { $fate ->
    [goes] 없어짐
   *[stays] 남음
}
which-hole = { $hole ->
    [0] 첫째
   *[1] 둘째
} 칸
feature-border = { $border }의 { $shape } 모양이 { fate }
feature-hole = { $shape } 모양이 { which-hole } 하나 때문에 남음: { $blockage }
blockage-only-inside = 그 칸만 차 있고 위는 비어 있음
blockage-above = { $rows ->
    [0] 그 칸이 차 있음
   *[other] { $rows }칸 위에서 가려짐
}
blockage-far-above = { $rows }칸 이상 위에서 가려짐
blockage-top-row = 맨 위 행에서만 가려짐
held-first-hole = { $second ->
    [yes] 채울 두 칸
   *[no] 먼저 나오는 칸(위쪽 또는 왼쪽)
}
feature-held = { $shape } 모양의 { $first ->
    [yes] { held-first-hole }
   *[no] 나중에 나오는 칸(아래쪽 또는 오른쪽)
} { $inside ->
    [yes] 안에
   *[no] 위에
} 있는 유일한 장애물 { $by } 모양이 { fate }
feature-held-twice = { $shape } 모양의 { which-hole }에 장애물이 둘: 아래 것은 { $lower ->
    [goes] 없어짐
   *[stays] 남음
}, 위 것은 { $higher ->
    [goes] 없어짐
   *[stays] 남음
}
feature-beside = { $on_left ->
    [yes] 왼쪽
   *[no] 오른쪽
} 위에 남는 블록이 있어도 { $shape } 모양이 없어짐
feature-spared = 채울 칸을 가리지 않는 { $by } 모양 아래에서 { $shape } 모양이 없어짐
feature-cycle = { $shape } 모양과 유일한 장애물 { $with } 모양이 서로를 막음
feature-round = { $round }회차에 없어지는 블록
feature-scan = { $order } 반복해서 훑을 때 { $scan }번째 바퀴에 없어지는 블록
order-downwards = 왼쪽 위부터
order-downwards-from-the-right = 오른쪽 위부터
order-upwards = 아래부터
order-rightwards = 왼쪽부터
order-leftwards = 오른쪽부터
order-rising-ids = 번호 오름차순으로
order-falling-ids = 번호 내림차순으로
feature-deepest = N = { $side }에서 { $round }회차에 없어지는 블록
feature-ids-apart = 번호가 { $distance }만큼 차이 나는 장애물 하나 때문에 남는 블록
feature-shadow = 없앨 수 있는 모양 { $length }개가 줄줄이 막혀 있을 때 맨 끝에 남는 블록
feature-id = { $id }번 블록이 { $fate ->
    [goes] 없어짐
   *[stays] 남아서 다른 블록의 유일한 장애물이 됨
}
feature-far-corner = N = { $side }인 보드의 오른쪽 아래 모서리에서 없앨 수 있는 모양이 { fate }
feature-extreme = N = { $side }, 블록 { $pieces }개, 정답 { $answer }
feature-mixed = 없앨 수 있는 모양이 { $count }개 이상 없어지고 그만큼 남음

## 실패의 조건. 뒤에 '입력'이 이어집니다.

item = { $id }번 블록
fact-rounds = { $count ->
    [1] 다른 블록이 없어진 뒤에야 없어지는 블록이 있는
   *[other] 앞 블록이 없어져야 없앨 수 있는 블록이 { $count }개 이상 줄줄이 이어지는
}
fact-waits-for-later = 왼쪽 위부터 훑을 때 뒤에 나오는 블록을 먼저 없애야 앞의 블록이 없어지는
fact-waits-for-higher-id = 번호가 큰 블록을 먼저 없애야 번호가 작은 블록이 없어지는
fact-waits-for-lower-id = 번호가 작은 블록을 먼저 없애야 번호가 큰 블록이 없어지는
fact-waits-for-upright = 세로 블록(높이 3)을 먼저 없애야 다른 블록이 없어지는
fact-waits-for-flat = 가로 블록(높이 2)을 먼저 없애야 다른 블록이 없어지는
fact-waits-for-intruder = 채울 칸을 차지한 장애물부터 치워야 없어지는 블록이 있는
fact-waits-below-hole = 먼저 없앨 블록의 채울 칸 아래쪽(같은 열)에 다른 블록의 채울 칸이 있는
fact-waits-for-two = 장애물 두 개를 먼저 치워야 없어지는 블록이 있는
fact-together = 처음부터 바로 없앨 수 있는 블록이 { $count }개보다 많은
fact-goes-under-cover = 채울 칸이 아닌 몸체 부분이 다른 블록에 덮여 있어도 없어지는 블록이 있는
fact-held = 채울 칸이 막혀서 끝내 남는 블록이 있는
fact-cycle = 서로를 막는 두 블록이 있는
fact-ring = 블록들이 꼬리를 물고 서로를 막는
fact-held-from-above = 만들어야 할 직사각형보다 위에 있는 장애물 때문에 끝내 남는 블록이 있는
fact-held-from-inside = 채울 칸을 장애물이 차지하고 있어 끝내 남는 블록이 있는
fact-held-from-top-row = 채울 칸을 가리는 부분이 맨 위 행에만 있고, 그 때문에 남는 블록이 있는
fact-held-from-afar = 행을 { $count }개 이상 사이에 두고 떨어져 있는 장애물 때문에 끝내 남는 블록이 있는
fact-held-at-one-hole = 채워야 할 두 칸 중 한 칸만 막혀서 끝내 남는 블록이 있는
fact-held-at-first-hole = 채워야 할 두 칸 중 먼저 나오는 칸(위쪽 또는 왼쪽)만 막혀서 끝내 남는 블록이 있는
fact-held-at-second-hole = 채워야 할 두 칸 중 나중에 나오는 칸(아래쪽 또는 오른쪽)만 막혀서 끝내 남는 블록이 있는
fact-held-by-fixed = 장애물이 모두 없앨 수 없는 모양이어서 끝내 남는 블록이 있는
fact-held-by-held = 막혀서 남는 블록이 또 다른 블록을 막는
fact-held-upright = 막혀서 끝내 남는 세로 블록(높이 3)이 있는
fact-held-flat = 막혀서 끝내 남는 가로 블록(높이 2)이 있는
fact-held-before-going = 왼쪽 위부터 훑을 때 막힌 블록이 먼저 나오고 없앨 수 있는 블록이 그 뒤에 나오는
fact-held-behind-going = 없어지는 장애물과 남는 장애물에 함께 막힌 블록이 있는
fact-blocked = 한 블록의 채울 칸이나 그 위쪽에 다른 블록이 놓여 있는
fact-goes-on-top = 맨 위 행에 닿은 블록이 없어지는
fact-on-top = 맨 위 행에 블록이 있는
fact-goes-on-bottom = 마지막 행에 닿은 블록이 없어지는
fact-on-bottom = 마지막 행에 블록이 있는
fact-goes-on-left = 첫 열에 닿은 블록이 없어지는
fact-on-left = 첫 열에 블록이 있는
fact-goes-on-right = 마지막 열에 닿은 블록이 없어지는
fact-on-right = 마지막 열에 블록이 있는
fact-goes-off-left = 첫 열에 닿지 않은 블록이 없어지는
fact-goes-off-top = 맨 위 행에 닿지 않은 블록이 없어지는
fact-column = 열 번호가 { $count } 이상인 칸에 블록이 있는
fact-row = 행 번호가 { $count } 이상인 칸에 블록이 있는
fact-crosses-ten = 좌표가 두 자리로 바뀌는 9와 10 사이에 블록이 걸쳐 있는
fact-goes-touching = 다른 블록과 맞닿은 채 없어지는 블록이 있는
fact-touching = 맞닿은 두 블록이 있는
fact-fixed = 없앨 수 없는 모양이 있는
fact-goes-upright = 없어지는 세로 블록(높이 3)이 있는
fact-goes-flat = 없어지는 가로 블록(높이 2)이 있는
fact-goes-open-left = 직사각형의 왼쪽 위 칸을 채워서 없애는 블록이 있는
fact-goes-open-right = 직사각형의 오른쪽 위 칸을 채워서 없애는 블록이 있는
fact-goes-shape = 아래 그림과 같은 모양의 블록이 없어지는
fact-shape = 아래 그림과 같은 모양의 블록이 있는
fact-id-gap = 건너뛴 블록 번호가 있는
fact-ids-out-of-order = 왼쪽 위부터 훑을 때 블록 번호가 오름차순이 아닌
fact-goes-id = 번호가 { $count } 이상인 블록이 없어지는
fact-id = 번호가 { $count } 이상인 블록이 있는
fact-going = 없어지는 블록이 { $count }개 이상인
fact-pieces = 블록이 { $count }개 이상인
fact-nothing-goes = 없앨 수 있는 블록이 없는
fact-empty = 블록이 하나도 없는

## 정답 대신 반환할 법한 값과, 하나씩 시험해 보는 모양

total-pieces = 전체 블록의 개수
total-removable = 모양만 보면 없앨 수 있는 블록(막힌 것 포함)의 개수
total-staying = 끝까지 남는 블록의 개수
total-highest-id = 가장 큰 블록 번호
sweep-alone = 보드에 블록을 하나만 놓으면, { $total }가지 모양 중 다음 { $wrong }가지에서만 틀립니다:
sweep-filled = 채워야 할 칸(x)에 다른 블록을 놓으면, { $total }가지 경우 중 다음 { $wrong }가지에서만 틀립니다:
sweep-covered = 채워야 할 칸의 위쪽(x)을 다른 블록으로 막으면, { $total }가지 경우 중 다음 { $wrong }가지에서만 틀립니다:

## 특징의 종류. `gen corpus list`에 나옵니다.

kind-borders = 가장자리에 놓인 블록 (일부는 막혀 있음)
kind-blocked-holes = 채울 칸 하나만 막힌 블록 (장애물이 가까운 경우와 먼 경우)
kind-obstacles = 여러 가지 장애물에 막힌 블록
kind-near-misses = 채울 칸을 아슬아슬하게 비켜 가는 장애물
kind-cycles = 서로를 막는 블록
kind-chains = 차례로 없애야 하는 블록들
kind-ids = 아주 크거나 띄엄띄엄한 블록 번호
kind-extremes = 블록이 가장 많거나 적은 경우, 맨 끝 구석에 놓인 경우
