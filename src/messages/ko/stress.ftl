### 반례 찾기의 결과.

verdict-pass = 통과
verdict-wrong-answer = 오답
verdict-crash = 런타임 에러
verdict-timeout = 시간 초과
verdict-memory = 메모리 초과
verdict-flaky = 재현되지 않는 실패
stage-own = 직접 넣은 입력
stage-examples = 입출력 예
stage-smallest = 가장 작은 입력
stage-corpus = 기본 테스트 세트
stage-fresh = 여러 종류의 무작위 입력
stage-sizes = 모든 크기
stage-large = 크고 오래 걸리는 입력
stage-more = 새로 만든 추가 입력
stage-small = 같은 값과 극단값이 섞인 작은 입력
stage-growing = 점점 커지는 입력
crash-out-of-bounds = 범위 검사에 걸렸습니다. 인덱스가 배열이나 컨테이너 밖을 가리킵니다
crash-exit = 답을 내기 전에 프로세스가 끝났습니다 (종료 코드 { $code })

## 런타임 에러 설명

cause-index = 인덱스가 리스트, 배열 또는 문자열의 범위를 벗어났습니다.
cause-bounds-check = 인덱스가 배열의 끝을 넘었거나 음수이거나, 빈 컨테이너에 접근했습니다. 채점 서버는 이를 검사하지 않으므로 운에 따라 통과할 수도, 실패할 수도 있습니다.
cause-bad-address = 잘못된 메모리에 접근했습니다. 대개 배열 범위를 벗어난 인덱스 때문입니다.
cause-key = 존재하지 않는 키를 조회했습니다.
cause-nothing = 존재하지 않는 값을 사용했습니다. 격자 밖의 행이나 맵에 없는 키를 읽을 때 흔히 생깁니다.
cause-empty = 비어 있는 컬렉션에서 값을 꺼내려 했습니다.
cause-division = 0으로 나누었습니다.
cause-stack-overflow = 스택 오버플로가 났습니다. 재귀가 끝나지 않거나 너무 깊습니다.
cause-unset = 아직 값이 정해지지 않은 변수나 이름을 사용했습니다.
cause-type = 값의 타입이 이 줄의 연산에 맞지 않습니다.
cause-changed = 컬렉션을 순회하는 도중에 그 컬렉션을 수정했습니다.
cause-input = 표준 입력을 읽으려 했습니다. 채점 서버는 입력을 표준 입력이 아니라 함수의 인자로 넘깁니다.

## 경고

lines = { $numbers }번째 줄
line-number = { $line }
warning-stack = 기본 스택 크기로는 오버플로가 나서 여기서는 스택을 늘려 실행했습니다. 채점 서버에서는 실패할 수 있으니 재귀 깊이를 줄이거나 반복문을 쓰세요.
warning-return-type = 반환값의 타입이 { $name }입니다. 채점 서버가 이 값을 JSON으로 변환하거나 비교하지 못할 수 있으니 일반 정수를 반환하세요.
warning-trial-call-changes-state = 함수 밖에서 solution을 시험 삼아 호출하는 코드가 전역 변수를 바꾸기 때문에 그 뒤로는 답이 틀립니다. 여기서는 이 호출을 건너뛰었지만 채점 서버에서는 실행되니 제출 전에 지우세요.
warning-trial-call-fails = 함수 밖에 있는 코드를 실행하면 오류가 납니다. input()이나 exit() 호출이 흔한 원인입니다. 여기서는 이 코드를 건너뛰었지만 채점 서버에서는 실행되니 제출 전에 지우세요.
warning-trial-lines = { $lines }의 테스트용 호출은 여기서는 건너뛰었지만 채점 서버에서는 실행됩니다. 제출 전에 지우세요.
warning-import = { $lines }의 import 또는 테스트용 코드는 여기에 설치되지 않은 라이브러리를 씁니다. 채점 서버에도 없을 수 있고 풀이에는 필요 없으니, 제출 전에 그 부분만 지우세요.
warning-type-hint = { $lines }의 타입 힌트에 import하지 않은 이름이 있어 채점 서버에서 오류가 날 수 있습니다. 그 이름을 import하거나 타입 힌트를 지우세요.
warning-dialect = { $flags } 옵션이 있어야만 컴파일됩니다. 채점 서버는 이 옵션 없이 C++20으로 컴파일한다고 알려져 있습니다. 필요한 헤더를 모두 #include하고, 라이브러리와 이름이 겹치는 전역 변수나 함수는 이름을 바꾸세요.
warning-only-gcc = g++로는 컴파일되지만 채점 서버는 clang을 쓴다고 알려져 있습니다. clang의 오류: { $error }
warning-only-old-c = 예전 컴파일러로는 컴파일되지만 최신 컴파일러에서는 오류가 나므로 채점 서버에서도 실패할 수 있습니다. 대개 #include가 빠진 것이 원인입니다: { $error }
warning-narrow-long = long은 Windows에서 32비트, 채점 서버에서 64비트이므로 여기서만 실패한 것일 수 있습니다. long long으로 바꾸고 다시 실행해 보세요.
warning-slow = N = { $size }인 입력에 { $seconds }초가 걸려 제한 시간의 절반을 넘었습니다. 채점 서버는 더 느릴 수 있습니다.

## 실패한 입력

check-wrong = 풀이가 틀렸습니다. 풀이의 답은 { $actual }, 정답은 { $expected }입니다
check-panicked = 풀이에서 패닉이 났습니다: { $panic }
report-fails-here = 실패하는 입력
report-contrast-title = 통과하는 다른 입력 (정답 { $answer })
report-too-large = 입력이 커서 그림은 생략합니다. { $title }.

## 실패한 위치

two-sentences = { $first } { $second }
drawn =
    { $sentence }
    { $drawing }
reason-flaky = 한 번 실패했지만 같은 입력을 다시 실행하자 맞혔습니다. 난수, 초기화하지 않은 메모리, 현재 시각에 의존하는 코드가 있는지 살펴보세요.
reason-crash-line = { $lines }에서 런타임 에러가 납니다.
reason-callers = 이 줄을 호출한 곳: { $chain }
called-from = { $inner } ← { $outer }
reason-values = 그때의 값: { $values }
reason-loop = { $is_one_line ->
    [yes] { $first }
   *[no] { $first }~{ $last }
}번째 줄의 반복문에서 빠져나오지 못합니다.
reason-inner-loop = 실행 중인 위치를 여러 번 살펴보니, 매번 { $line }번째 줄에서 시작하는 안쪽 반복문을 돌고 있었습니다. 안쪽과 바깥쪽 반복문의 종료 조건을 모두 확인하세요.
reason-tiny-timeout = 이렇게 작은 입력이라면 바로 끝나야 합니다. 무한 루프나 같은 계산을 되풀이하는 부분이 있는지 확인하세요.
reason-hot-lines = { $is_memory ->
    [yes] 메모리가 늘어나는 곳
   *[no] 시간이 가장 많이 드는 곳
}은 { $lines }입니다.
hot-line = { $line }번째 줄({ $share }%)
hot-call = { $caller } → { $callee }
hot-function = 그중 대부분은 `{ $name }` 함수를 실행하는 데 걸린 시간입니다.
hot-function-in-loops = 그중 대부분은 `{ $name }` 함수를 실행하는 데 걸린 시간입니다. 이 함수는 반복문 안({ $lines })에서 계속 호출됩니다.
hot-recursion = 그중 대부분은 `{ $name }` 함수가 자기 자신을 계속 호출하는 데 걸린 시간입니다.
reason-power = 실행 시간이 대략 N^{ $exponent }에 비례해 늘어납니다: { $times }.
reason-exponential = 실행 시간이 지수적으로 늘어납니다. 같은 계산을 되풀이할 때 흔히 그렇습니다: { $times }.
reason-times = 실행 시간은 { $times }였습니다.
reason-stopped = 이 입력을 N = { $size }까지 줄여도 { $seconds }초 넘게 걸립니다.
time-at-size = N = { $size }에서 { $seconds }초
reason-answers = { $wrong ->
    [0] 끝까지 실행된 입력 { $finished }개는 모두 맞혔습니다.
   *[other] 끝까지 실행된 입력 { $finished }개 중 { $wrong }개는 답도 틀렸습니다.
}

## 답의 공통점

answers-constant = 실행해 본 입력 { $cases }개에서 반환값이 항상 { $value }입니다. 결과를 계산하고 갱신해서 반환하는지 확인하세요.
answers-offset = 실행해 본 입력 { $cases }개에서 항상 정답보다 { $by }만큼 { $is_low ->
    [yes] 작은
   *[no] 큰
} 값을 반환합니다. 결과 변수의 초깃값과 return 문을 확인하세요.
answers-factor = 실행해 본 입력 { $cases }개에서 항상 정답의 { $factor }배를 반환합니다.
answers-total = 실행해 본 입력 { $cases }개에서 항상 { $total }를 반환합니다.
answers-same-when-wrong = 실패한 입력 { $cases }개에서 모두 같은 값을 반환했습니다: { $value }
answers-capped = 반환값이 { $most }보다 컸던 적이 없습니다. 정답이 { $expected }인 입력에서도 마찬가지였습니다.
answers-impossible = 입력 { $count }개에서 { $total }보다 큰 값을 반환합니다. 같은 것을 두 번 세거나 엉뚱한 것을 세고 있습니다.
answers-overflow = 오버플로로 보입니다. 정답({ $expected })을 32비트로 자르면 반환값({ $actual })이 됩니다. 중간 계산까지 64비트 타입으로 바꾸세요.
answers-beyond-32-bits = 정답이 32비트를 넘는 입력에서만 틀렸고, 나머지 { $cases }개는 맞혔습니다. 오버플로가 없는지 확인하세요.
difference = 처음 달라지는 곳은 result{ $place }입니다. 기댓값은 { $expected }, 결괏값은 { $actual }입니다.
difference-in-length = result{ $place }의 길이가 다릅니다. 기댓값의 길이는 { $expected }, 결괏값의 길이는 { $actual }입니다.
reason-lean = 답이 다를 때는 결괏값이 항상 기댓값보다 { $is_low ->
    [yes] 작습니다
   *[no] 큽니다
}.

## 원인

reason-diagnosis = 유력한 원인: { $fault }. 이 실수를 일부러 넣은 풀이와 비교해 보니, 실패한 입력 { $failures }개에서 결과가 모두 같았습니다. { same-effect }
same-effect = 내 코드에 이 실수가 없다면, 같은 결과를 낳는 다른 부분을 찾아보세요.
reason-resemblance = 의심되는 원인: { $fault }. 이 실수를 일부러 넣은 풀이와 비교해 보니, 실패한 입력 { $failures }개 중 { $explained }개에서 결과가 같았습니다. { same-effect }
circumstance-scope = { $is_among_small_cases ->
    [yes] 도형 수가 아래 반례와 같거나 더 적은 입력만 보면,{" "}
   *[no] {""}
}
circumstance-verb = { $how ->
    [low] 정답보다 작은 값을 반환합니다
    [high] 정답보다 큰 값을 반환합니다
    [wrong] 오답을 냅니다
    [crash] 런타임 에러가 납니다
   *[any] 실패합니다
}
circumstance = { circumstance-scope }{ $need } 입력에서만 { circumstance-verb } (이런 입력 { $with }개 중 { $failed }개). 이 조건에 해당하지 않는 입력 { $without }개는 통과했습니다.
circumstance-partial = 위 조건에 해당하는 입력도 상당수는 통과하므로, 이 조건이 원인의 전부는 아닙니다. 아래 반례를 자세히 살펴보세요.
circumstance-second = 위 조건에 해당하는 입력 중에서도 { $need } 입력에서만 실패합니다. 이 조건에 해당하지 않는 입력 { $without }개는 모두 통과했습니다.
circumstance-enough = { circumstance-scope }{ $need } 입력 { $with }개 중 { $failed }개에서 { circumstance-verb }.
circumstance-also = 그 밖에 { $need } 입력 { $with }개 중 { $failed }개에서도 실패합니다.
also-crashes = 그 밖에 { $lines }에서 런타임 에러가 나는 입력도 { $count }개 있습니다.
also-verdict = 다른 입력 { $count }개의 채점 결과는 '{ $verdict }'입니다.
culprit-missed = *로 표시한 { $name }을 살펴보세요. 이것이 있으면 정답이 커지는데, 반환값은 이것이 있든 없든 { $actual }입니다.
culprit-counted = *로 표시한 { $name }은 세면 안 되는데 세고 있습니다. 입력에서 이것을 빼면 정답({ $rest })을 반환합니다.
culprit-miscounted = *로 표시한 { $name }은 답에 { $worth }만큼 더해야 하는데 { $counted }만큼 더하고 있습니다.
culprit-unmatched = { $second }이 { $first }에 맞는데도 이 짝을 찾지 못합니다.
culprit-mismatched = { $second }과 { $first }은 어떻게 돌려도 다른 모양인데 같은 모양으로 봅니다. 모양을 저장하고 비교하는 부분을 확인하세요.
gist-diagnosis = { $fault }
gist-circumstance = { $need } 입력에서 실패합니다

## 조건. 뒤에 '입력'이 이어집니다.

fact-largest-size = N = { $count }인
fact-smallest-size = N = { $count }인
fact-size = N이 { $count } 이상인
fact-odd-size = N이 홀수인
fact-even-size = N이 짝수인

## 입력을 바꾸는 방법. 뒤에 '통과합니다'가 이어집니다.

contrast = { $is_only_moved ->
    [yes] 위치에 따라 결과가 달라집니다. { $change }
   *[no] 참고로 { $change }
} 통과합니다.
item-at = { $place }의 도형
all-on-grid = { $grid }에 있는 모든 도형
change-lower-id = { $name }의 번호를 { $id }보다 작게 바꾸면
change-swap-ids = { $name }과 { $other }의 번호를 맞바꾸면
change-no-id-gap = 번호를 1부터 빠짐없이 매기면
change-size = 격자를 N = { $size } 크기로 줄이면
change-margin = { $is_above ->
    [yes] 위쪽
   *[no] 아래쪽
}과 { $is_left ->
    [yes] 왼쪽
   *[no] 오른쪽
}에 여백을 한 줄씩 더해 N = { $size } 크기로 만들면
change-move = { $name }을 { $direction ->
    [left] 왼쪽으로
    [right] 오른쪽으로
    [up] 위로
   *[down] 아래로
} { $cells }칸 { $leaves_edge ->
    [yes] 옮겨 { edge-left-behind }에 닿지 않게 하면
   *[no] 옮기면
}
edge-left-behind = { $direction ->
    [left] 마지막 열
    [right] 첫 열
    [up] 마지막 행
   *[down] 맨 위 행
}
change-flip = { $name }을 좌우로 뒤집으면
change-angle = { $quarters ->
    [1] 시계 방향으로 90도
    [3] 반시계 방향으로 90도
   *[2] 180도
}
change-turn = { $name }을 { change-angle } 돌리면
change-turns = { $name }과 { $other }을 함께 { change-angle } 돌리면
change-shape = { $name }을 다른 모양으로 바꾸면
change-shapes = { $name }과 { $other }을 함께 다른 모양으로 바꾸면
change-remove = { $name }을 빼면
change-add = 도형을 하나 추가하면
