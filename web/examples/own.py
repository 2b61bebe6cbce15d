def solution(prices, days):
    best = total = sum(prices[:days])
    for i in range(days, len(prices) - 1):
        total += prices[i] - prices[i - days]
        best = max(best, total)
    return best
