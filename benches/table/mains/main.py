"""The glue that a shell loop needs."""

from block import solution

print(solution([list(map(int, input().split())) for _ in range(int(input()))]))
