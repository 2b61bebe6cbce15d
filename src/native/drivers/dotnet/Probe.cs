using System;
using System.Diagnostics;

/// <summary>
/// One thread cannot see another's stack in .NET, and aborting a thread to see it can crash the runtime.
/// So the sampled copy of a solution calls this in each loop and each `if`, and reports its own stack.
/// </summary>
static class BoardgenProbe
{
    const int MillisecondsApart = 10;

    static readonly Stopwatch sinceSample = Stopwatch.StartNew();

    /// <summary>Always false, so that a call can stand as a condition.</summary>
    public static bool Stops()
    {
        if (sinceSample.ElapsedMilliseconds >= MillisecondsApart)
        {
            ((Action<string>)AppContext.GetData("boardgen-sample"))(Environment.StackTrace);
            sinceSample.Restart();
        }
        return false;
    }
}
