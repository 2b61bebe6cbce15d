import sys
import threading

best = -1000


def main():
    global best
    _, *numbers = map(int, sys.stdin.buffer.read().split())
    here = 0
    for number in numbers:
        here = max(number, here + number)  # HERE
        best = max(best, here)
    print("done", file=sys.stderr)
    sys.stdout.write(f"{best} \n\n")


if __name__ == "__main__":
    threading.stack_size(1 << 26)
    threading.Thread(target=main).start()
