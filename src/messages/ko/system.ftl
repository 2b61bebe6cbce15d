stopped-from-outside = gen의 프로세스가 외부에서 종료되어 판정할 수 없습니다. 명령을 다시 실행하세요.
