def solution(numbers, target):
    last = {number: at for at, number in enumerate(numbers)}
    for at, number in enumerate(numbers):
        if last.get(target - number, at) != at:
            return [last[target - number], at]
