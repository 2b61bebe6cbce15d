using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Threading;
using static BoardgenCaller;

/// <summary>Loads the user's assembly anew for each case. Caller.cs follows it. The protocol is in ../../solution/driver.rs.</summary>
static class Driver
{
    // Unwinding a still bigger stack takes seconds.
    const int MostStack = 32 << 20;
    // A copy of the assembly is never unloaded, nor what its statics hold, so in time a new process is needed.
    const int MostCopies = 1000, MostHeld = 16 << 20;

    static Stream replies;

    static void Main(string[] arguments)
    {
        // The user's locale must not decide how numbers are written. Without arguments, this only tries the library of cultures.
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
        if (string.Compare("a", "B") != 0 && arguments.Length == 0) return;
        int stack = int.Parse(Environment.GetEnvironmentVariable("BOARDGEN_STACK"));
        var server = new Thread(() => Serve(arguments), Math.Min(stack, MostStack));
        server.Start();
        server.Join();
        if (Environment.GetEnvironmentVariable("BOARDGEN_PROGRAM") != "once") Environment.Exit(0);
    }

    static void Serve(string[] arguments)
    {
        var requests = new StreamReader(new FileStream(arguments[0], FileMode.Open, FileAccess.Read, FileShare.ReadWrite));
        replies = new FileStream(arguments[1], FileMode.Open, FileAccess.Write, FileShare.ReadWrite, 0);
        WantedCodes = arguments[2];
        int copies = 0;
        AppContext.SetData("boardgen-sample", (Action<string>)(stack => { if (!isMuted) Reply("sample", "", OwnLines(stack)); }));
        byte[] image = File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, arguments[4] == "sampled" ? "sampled.dll" : "own.dll"));
        Type[] types = Assembly.Load(image).GetTypes();
        string program = Environment.GetEnvironmentVariable("BOARDGEN_PROGRAM");
        Type chosen = program == null ? Choose(types) : types[0].Assembly.EntryPoint.DeclaringType;
        if (program != null) Reply("ready", "");
        // Compiling a fresh copy takes milliseconds, which a solution without statics is spared.
        bool hasState = types.Where(type => !type.FullName.Contains('<'))
            .Any(type => type.TypeInitializer != null || type.GetFields(Any).Any(field => field.IsStatic && !field.IsLiteral));
        Type Fresh() => hasState ? Assembly.Load(image).GetType(chosen.FullName) : chosen;

        while (chosen != null && requests.ReadLine() is string request)
        {
            object[] values = null;
            try { if (program == null) values = Arguments(request, Solution(chosen)); }
            catch (RankException) { Reply("ragged", ""); return; }
            TimeSpan start = CpuTime();
            var (kind, text, lines) = Run(() => program == null ? CallAnew(Fresh(), values) : RunProgram(Fresh().Assembly.EntryPoint));
            if (program != null && kind == "value") kind = "exit";
            // The runtime then waits for the program's own threads.
            if (program == "once" && (kind, text) == ("exit", "0")) return;
            TimeSpan cpu = CpuTime() - start;
            // Optimised code has one place that throws this for a whole method, so only the other copy knows the line.
            if (text.StartsWith("System.IndexOutOfRange", StringComparison.Ordinal) && arguments[4] != "sampled")
                lines = cpu.TotalSeconds < 0.5 ? PlainLines(program == null ? request : null, chosen.FullName, text) : "0";
            bool isWorn = hasState && ++copies > MostCopies || GC.GetTotalMemory(false) > 2 * MostHeld && GC.GetTotalMemory(true) > MostHeld;
            Reply(isWorn ? kind + "!" : kind, text, lines, (long)cpu.TotalMicroseconds);
        }
    }

    static bool isMuted;

    /// <summary>The lines of a crash, if it repeats without optimisation. A program has no request.</summary>
    static string PlainLines(string request, string typeName, string crash)
    {
        Assembly plain = Assembly.Load(File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, "sampled.dll")));
        Type type = plain.GetType(typeName);
        isMuted = true;
        var (_, text, lines) = Run(() => request == null ? RunProgram(plain.EntryPoint) : CallAnew(type, Arguments(request, Solution(type))));
        isMuted = false;
        return text == crash ? lines : "0";
    }

    static TimeSpan CpuTime()
    {
        using var self = System.Diagnostics.Process.GetCurrentProcess();
        return self.TotalProcessorTime;
    }

    /// <summary>Replies `ready` and returns the class to call, or replies why there is none.</summary>
    static Type Choose(Type[] types)
    {
        string name = Environment.GetEnvironmentVariable("BOARDGEN_CLASS") ?? "";
        types = types.Where(type => (name == "" || name == type.Name || name == type.FullName) && Solution(type) != null).ToArray();
        Type[] able = Able(types, "Solution");
        if (able.Concat(types).Select(Solution).FirstOrDefault() is MethodInfo method)
            Reply("note-declared", $"{ParameterCodes(method)} {Code(method.ReturnType, true)}");
        if (able.Length > 1) Reply("note-class", $"{able.Length} {able[0].FullName}");
        if (able.Length > 0 && !CanMake(able[0])) Reply("no-constructor", able[0].Name);
        else if (able.Length > 0 && able[0].FullName == "Solution" && Solution(able[0]).IsPrivate) Reply("private", "");
        else Reply(able.Length > 0 ? "ready" : "no-solution", "");
        return able.FirstOrDefault();
    }

    static bool CanMake(Type type) =>
        Solution(type).IsStatic || type.IsValueType || type.GetConstructor(Any & ~BindingFlags.Static, Type.EmptyTypes) != null;

    static object[] Arguments(string request, MethodInfo method)
    {
        using var json = JsonDocument.Parse(request);
        return method.GetParameters().Take(Arity).Select((it, at) => Read(json.RootElement[at], it.ParameterType)).ToArray();
    }

    /// <summary>The judge gives an array of arrays as one with several dimensions, whose rows cannot differ in length.</summary>
    static object Read(JsonElement value, Type type)
    {
        if (type == typeof(int)) return value.GetInt32();
        if (type == typeof(long)) return value.GetInt64();
        if (type == typeof(double)) return value.GetDouble();
        if (type == typeof(bool)) return value.GetBoolean();
        if (type == typeof(string)) return value.GetString();
        int[] lengths = new int[type.GetArrayRank()], place = new int[lengths.Length];
        void Measure(JsonElement items, int depth)
        {
            lengths[depth] = Math.Max(lengths[depth], items.GetArrayLength());
            if (depth + 1 < lengths.Length) foreach (JsonElement item in items.EnumerateArray()) Measure(item, depth + 1);
        }
        Measure(value, 0);
        Type itemType = type.GetElementType();
        Array array = Array.CreateInstance(itemType, lengths);
        void Fill(JsonElement items, int depth)
        {
            if (items.GetArrayLength() != lengths[depth]) throw new RankException();
            place[depth] = 0;
            foreach (JsonElement item in items.EnumerateArray())
            {
                if (depth + 1 < lengths.Length) Fill(item, depth + 1);
                else array.SetValue(Read(item, itemType), place);
                place[depth]++;
            }
        }
        Fill(value, 0);
        return array;
    }

    /// <summary>Null unless the value is a number, a boolean, a text, or an array or a collection of them.</summary>
    static string AsJson(object value) => value switch
    {
        string text => $"\"{JsonEncodedText.Encode(text)}\"",
        StringBuilder text => AsJson(text.ToString()),
        bool truth => truth ? "true" : "false",
        Array { Rank: > 1 } array => AsJson(Slices(array, new int[0])),
        System.Collections.IEnumerable list => list.Cast<object>().Select(AsJson).ToArray() is var items && !items.Contains(null) ? $"[{string.Join(",", items)}]" : null,
        IFormattable number and not char => number.ToString(null, CultureInfo.InvariantCulture),
        _ => null,
    };

    /// <summary>The part of an array that starts with these indices, as lists in lists.</summary>
    static object Slices(Array array, int[] place) => place.Length == array.Rank
        ? array.GetValue(place)
        : Enumerable.Range(0, array.GetLength(place.Length)).Select(at => Slices(array, place.Append(at).ToArray())).ToList();

    static object CallAnew(Type type, object[] values)
    {
        // A solution may have closed or replaced the streams.
        var output = new StreamWriter(isMuted ? Stream.Null : Console.OpenStandardError()) { AutoFlush = true };
        Console.SetOut(output);
        Console.SetError(output);
        return Call(type, values);
    }

    [System.Runtime.InteropServices.DllImport("kernel32")]
    static extern IntPtr GetStdHandle(int number);

    /// <summary>Returns its exit code.</summary>
    static object RunProgram(MethodInfo main)
    {
        var handle = new Microsoft.Win32.SafeHandles.SafeFileHandle(OperatingSystem.IsWindows() ? GetStdHandle(-10) : IntPtr.Zero, false);
        // Asking a stream for its handle moves that to the stream's position.
        _ = new FileStream(handle, FileAccess.Read, 0) { Position = 0 }.SafeFileHandle;
        Console.SetIn(new StreamReader(Console.OpenStandardInput()));
        Console.SetError(new StreamWriter(isMuted ? Stream.Null : Console.OpenStandardError()) { AutoFlush = true });
        Console.SetOut(new StreamWriter(isMuted ? Stream.Null : Console.OpenStandardOutput()) { AutoFlush = true });
        return main.Invoke(null, main.GetParameters().Select(_ => (object)new string[0]).ToArray()) ?? 0;
    }

    /// <summary>The kind, text and lines of the reply.</summary>
    static (string, string, string) Run(Func<object> call)
    {
        try
        {
            object answer = call();
            if (answer is double or float or decimal) Reply("note-return-type", answer.GetType().Name.ToLowerInvariant());
            return AsJson(answer) is string json ? ("value", json, "0") : ("other", answer is char ? $"'{answer}'" : answer?.ToString() ?? "null", "0");
        }
        catch (Exception thrown)
        {
            Exception error = thrown;
            while (error is TargetInvocationException or TypeInitializationException && error.InnerException != null) error = error.InnerException;
            if (error is OverflowException) Reply("overflow", "unknown", OwnLines(error.StackTrace ?? ""));
            return (KindOf(error), $"{error.GetType().FullName}: {error.Message}", OwnLines(error.StackTrace ?? ""));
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

    /// <summary>The innermost first, with commas between them.</summary>
    static string OwnLines(string stack) =>
        string.Join(",", Regex.Matches(stack, @"solution\.cs:line (\d+)").Take(40).Select(place => place.Groups[1].Value));

    static void Reply(string kind, string text, string lines = "0", long microseconds = 0)
    {
        string oneLine = kind.StartsWith("value", StringComparison.Ordinal) ? text : text[..Math.Min(text.Length, 400)].ReplaceLineEndings(" ");
        replies.Write(Encoding.UTF8.GetBytes($"{kind} {microseconds} 0 {lines} {oneLine}\n"));
    }
}
