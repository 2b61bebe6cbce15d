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
stage-fresh = 전략마다 새로 만든 입력
stage-sizes = 모든 크기
stage-large = 크고 오래 걸리는 입력
stage-more = 새로 만든 추가 입력
crash-out-of-bounds = 범위 검사에 걸렸습니다. 인덱스가 배열이나 컨테이너 밖을 가리킵니다
crash-exit = 답을 내기 전에 프로세스가 끝났습니다 (종료 코드 { $code })

## 런타임 에러의 뜻

cause-index = 인덱스가 리스트나 배열의 범위를 벗어났습니다
cause-bounds-check = 인덱스가 끝을 넘었거나 음수입니다. 채점 서버에는 이 검사가 없어 운에 따라 통과하기도 실패하기도 합니다 (--no-bounds-checks로 끌 수 있습니다)
cause-bad-address = 잘못된 메모리에 접근했습니다. 대개 배열 범위를 벗어난 인덱스 때문입니다
cause-key = 없는 키를 찾았습니다
cause-nothing = 없는 값을 사용했습니다. 흔히 격자 밖의 행이나 맵에 없는 키 때문입니다
cause-empty = 비어 있는 컬렉션에서 값을 꺼냈습니다
cause-division = 0으로 나누었습니다
cause-stack-overflow = 스택 오버플로입니다. 재귀가 너무 깊거나 끝나지 않습니다
cause-unset = 값을 넣기 전에 변수를 읽었습니다
cause-type = 이 줄에 필요한 타입이 아닌 값이 왔습니다
cause-changed = 컬렉션을 순회하는 도중에 그 컬렉션을 바꾸었습니다
cause-input = 표준 입력을 읽으려 했습니다. 채점 서버의 표준 입력은 비어 있습니다

## 경고

lines = { $numbers }번째 줄
warning-stack = 기본 스택이 넘쳐서 여기서는 더 큰 스택으로 실행했습니다. 채점 서버에서는 실패할 수 있으니 재귀 깊이를 줄이거나 반복문을 쓰세요.
warning-return-type = 반환값의 타입이 { $name }입니다. 채점 서버가 JSON으로 쓰거나 비교하지 못할 수 있으니 일반 정수를 반환하세요.
warning-trial-call-changes-state = 파일 최상위에서 solution을 시험 삼아 호출하면서 전역 변수가 바뀌어 그 뒤의 답이 틀립니다. 여기서는 건너뛰었지만 채점 서버는 실행하니 제출 전에 지우세요.
warning-trial-call-fails = 풀이를 시험해 보는 코드가 실행 중에 실패합니다. 여기서는 건너뛰었지만 채점 서버는 실행하니 제출 전에 지우세요.
warning-trial-lines = { $lines }의 시험용 호출을 여기서는 뺐지만 채점 서버는 실행합니다. 제출 전에 지우세요.
warning-import = 제출 전에 { $lines }을 지우세요. 풀이에 필요 없는 것인데 여기에 설치되어 있지 않고, 채점 서버에도 없을 수 있습니다.
warning-dialect = { $flags } 옵션이 있어야만 컴파일됩니다. 채점 서버는 C++20으로 그대로 컴파일한다고 알려져 있으니, 쓰는 헤더를 모두 넣고 라이브러리와 겹치는 전역 이름을 바꾸세요.
warning-only-gcc = g++로는 컴파일되지만 채점 서버는 clang을 쓴다고 알려져 있습니다. clang의 오류: { $error }
warning-only-old-c = 예전 컴파일러로는 컴파일되지만 최신 컴파일러는 거부하므로 채점 서버에서도 실패할 수 있습니다. 대개 #include가 빠진 것이 원인입니다: { $error }
warning-narrow-long = long은 Windows에서 32비트, 채점 서버에서 64비트이므로 여기서만 실패한 것일 수 있습니다. long long으로 바꾸고 다시 실행해 보세요.
warning-slow = N = { $size }인 입력에 { $seconds }초가 걸려 제한 시간의 절반을 넘었습니다. 채점 서버는 더 느릴 수 있습니다.

## 원인 설명

circumstance = '{ $need }' 조건의 입력 { $with }개 중 { $failed }개에서 실패했고, 그렇지 않은 { $without }개는 모두 맞혔습니다
circumstance-aside = { $claim } ('{ $other }' 조건의 입력은 제외)
another-bug = '{ $need }' 조건의 다른 입력 { $with }개 중 { $failed }개에서도 실패합니다
another-bug-beyond = '{ $need }' 조건의 입력 { $with }개 중 { $departed }개에서는 그 실수와 다르게 동작합니다
another-verdict = 다른 입력 { $count }개의 결과는 '{ $verdict }'입니다
fact-largest-size = N = { $detail }
fact-size = N이 { $count } 이상
fact-exact-size = N = { $detail }
fact-odd-size = N이 홀수
fact-even-size = N이 짝수
contrast = { $change } 정답을 냅니다
contrast-without = { $change } 정답을 냅니다 (사라지는 조건: { $need })
item-at = { $place }의 도형
change-lower-id = { $name }의 번호를 { $id }보다 작게 하면
change-swap-ids = { $name }과 { $other }의 번호를 맞바꾸면
change-no-id-gap = 번호를 1부터 빠짐없이 매기면
change-size = N = { $size }일 때는
change-margin = { $is_above ->
    [yes] 위에
   *[no] 아래에
} 한 행, { $is_left ->
    [yes] 왼쪽에
   *[no] 오른쪽에
} 한 열을 더해 N = { $size }일 때는
change-move = { $name }을 { $direction ->
    [left] 왼쪽으로
    [right] 오른쪽으로
    [up] 위로
   *[down] 아래로
} { $cells }칸 옮기면
change-flip = { $name }을 좌우로 뒤집으면
change-turn = { $name }을 시계 방향으로 { $degrees }도 돌리면
change-shape = { $name }을 { $shape } 모양으로 바꾸면
change-shapes = { $name }과 { $other }을 모두 { $shape } 모양으로 바꾸면
change-remove = { $name }을 없애면
change-add = 도형을 하나 놓으면

## 라이브러리의 `check`

check-wrong = 풀이와 오라클의 답이 다릅니다. 풀이의 답은 { $actual }, 정답은 { $expected }입니다
check-panicked = 풀이에서 패닉이 났습니다: { $panic }
