def solution(label, rows, offset, loud):
    extra = len(label) / 2 if loud else 0
    return [a + b + offset + extra for a, b in rows]
