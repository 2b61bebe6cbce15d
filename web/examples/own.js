function solution(prices, days) {
    let total = prices.slice(0, days).reduce((sum, price) => sum + price);
    let best = total;
    for (let i = days; i < prices.length - 1; i++) {
        total += prices[i] - prices[i - days];
        best = Math.max(best, total);
    }
    return best;
}
