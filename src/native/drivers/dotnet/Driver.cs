using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;

/// <summary>Loads the user's assembly anew for each case. The protocol is in ../../solution/driver.rs.</summary>
static class Driver
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
    // Unwinding a still bigger stack takes seconds.
    const int MostStack = 32 << 20;
    // A copy of the assembly is never unloaded, nor what its statics hold, so in time a new process is needed.
    const int MostCopies = 1000, MostHeld = 16 << 20;

    static Stream replies;

    static void Main(string[] arguments)
    {
        int stack = int.Parse(Environment.GetEnvironmentVariable("BOARDGEN_STACK"));
        var server = new Thread(() => Serve(arguments), Math.Min(stack, MostStack));
        server.Start();
        server.Join();
        Environment.Exit(0);
    }

    static void Serve(string[] arguments)
    {
        var requests = new BinaryReader(new FileStream(arguments[0], FileMode.Open, FileAccess.Read, FileShare.ReadWrite));
        replies = new FileStream(arguments[1], FileMode.Open, FileAccess.Write, FileShare.ReadWrite, 0);
        int gridCount = int.Parse(arguments[2]), copies = 0;
        byte[] image = File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, arguments[4] == "sampled" ? "plain.dll" : "own.dll"));
        Type[] types = Assembly.Load(image).GetTypes();
        Type chosen = Choose(types, gridCount);
        // Compiling a fresh copy takes milliseconds, which a solution without statics is spared.
        bool hasState = types.Where(type => !type.FullName.Contains('<'))
            .Any(type => type.TypeInitializer != null || type.GetFields(Any).Any(field => field.IsStatic && !field.IsLiteral));
        Type Fresh() => hasState ? Assembly.Load(image).GetType(chosen.FullName) : chosen;

        for (int side; chosen != null && (side = requests.BaseStream.ReadByte()) >= 0;)
        {
            byte[] cells = requests.ReadBytes(gridCount * side * side);
            if (arguments[4] == "sampled") Sample(() => Call(Fresh(), cells, side));
            TimeSpan start = CpuTime();
            var (kind, text, line) = Run(() => Call(Fresh(), cells, side));
            TimeSpan cpu = CpuTime() - start;
            bool isWorn = hasState && ++copies > MostCopies || GC.GetTotalMemory(false) > 2 * MostHeld && GC.GetTotalMemory(true) > MostHeld;
            Reply(isWorn ? kind + "!" : kind, text, line, (long)cpu.TotalMicroseconds);
        }
    }

    static TimeSpan CpuTime()
    {
        using var self = System.Diagnostics.Process.GetCurrentProcess();
        return self.TotalProcessorTime;
    }

    /// <summary>Replies `ready` and returns the class to call, or replies why there is none.</summary>
    static Type Choose(Type[] types, int gridCount)
    {
        string wanted = Environment.GetEnvironmentVariable("BOARDGEN_CLASS") ?? "";
        types = types.Where(type => wanted == "" || wanted == type.Name || wanted == type.FullName).ToArray();
        Type[] able = types.Where(type => Solution(type, gridCount) != null).OrderBy(type => type.Name != "Solution").ToArray();
        int otherArity = Enumerable.Range(1, 3).FirstOrDefault(count => types.Any(type => Solution(type, count) != null));
        if (able.Length > 1) Reply("note-class", $"{able.Length} {able[0].FullName}");
        if (able.Length > 0 && !CanMake(able[0], gridCount)) Reply("no-constructor", able[0].Name);
        else if (able.Length > 0) Reply("ready", "");
        else if (otherArity > 0) Reply("arity", $"{otherArity}");
        else Reply("no-solution", $"{wanted}.solution({string.Join(", ", Enumerable.Repeat("int[,]", gridCount))})".TrimStart('.'));
        return able.FirstOrDefault();
    }

    static MethodInfo Solution(Type type, int gridCount)
    {
        MethodInfo method = type.GetMethod("solution", Any, Enumerable.Repeat(typeof(int[,]), gridCount).ToArray());
        return method != null && (method.IsStatic || !type.IsAbstract) ? method : null;
    }

    static bool CanMake(Type type, int gridCount) =>
        Solution(type, gridCount).IsStatic || type.IsValueType || type.GetConstructor(Any, Type.EmptyTypes) != null;

    static object Call(Type type, byte[] cells, int side)
    {
        // A solution may have closed or replaced the streams.
        var output = new StreamWriter(Console.OpenStandardError()) { AutoFlush = true };
        Console.SetOut(output);
        Console.SetError(output);
        object[] grids = cells.Chunk(side * side).Select(own =>
        {
            var grid = new int[side, side];
            for (int at = 0; at < own.Length; at++) grid[at / side, at % side] = own[at];
            return (object)grid;
        }).ToArray();
        MethodInfo method = Solution(type, grids.Length);
        return method.Invoke(method.IsStatic ? null : Activator.CreateInstance(type, true), BindingFlags.DoNotWrapExceptions, null, grids, null);
    }

    /// <summary>The kind, text and line of the reply.</summary>
    static (string, string, int) Run(Func<object> call)
    {
        try
        {
            object answer = call();
            if (answer is double or float or decimal) Reply("note-return-type", answer.GetType().Name.ToLowerInvariant());
            return ("value", answer is string or char ? $"\"{answer}\"" : answer?.ToString() ?? "null", 0);
        }
        catch (Exception thrown)
        {
            Exception error = thrown;
            while (error is TargetInvocationException or TypeInitializationException && error.InnerException != null) error = error.InnerException;
            return (KindOf(error), $"{error.GetType().FullName}: {error.Message}", OwnLines(error).FirstOrDefault());
        }
    }

    static string KindOf(Exception error) => error switch
    {
        OutOfMemoryException => "memory",
        IndexOutOfRangeException or ArgumentOutOfRangeException => "crash-index",
        KeyNotFoundException => "crash-key",
        NullReferenceException => "crash-nothing",
        DivideByZeroException => "crash-division",
        InvalidCastException => "crash-type",
        InvalidOperationException when error.Message.Contains("modified") => "crash-changed",
        InvalidOperationException when Regex.IsMatch(error.Message, "empty|no elements") => "crash-empty",
        _ => "crash-other",
    };

    /// <summary>The innermost first.</summary>
    static IEnumerable<int> OwnLines(Exception error) =>
        Regex.Matches(error.StackTrace ?? "", @"solution\.cs:line (\d+)").Select(place => int.Parse(place.Groups[1].Value));

    /// <summary>One thread cannot see another's stack here. So it aborts the call again and again, and sees where that was.</summary>
    static void Sample(Action call)
    {
        for (int milliseconds = 20; ; milliseconds += 5)
        {
            using var timer = new CancellationTokenSource(milliseconds);
            try
            {
                ControlledExecution.Run(call, timer.Token);
                return;
            }
            catch (Exception error)
            {
                if (!timer.IsCancellationRequested) return;
                if (OwnLines(error).Any()) Reply("sample", string.Join(" ", OwnLines(error).Take(40)));
            }
        }
    }

    static void Reply(string kind, string text, int line = 0, long microseconds = 0)
    {
        string oneLine = text[..Math.Min(text.Length, 400)].ReplaceLineEndings(" ");
        replies.Write(Encoding.UTF8.GetBytes($"{kind} {microseconds} 0 {line} {oneLine}\n"));
    }
}
