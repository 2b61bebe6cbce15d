def solution(numbers, target):
    for at, number in enumerate(numbers):
        if target - number in numbers:
            return [at, numbers.index(target - number)]
