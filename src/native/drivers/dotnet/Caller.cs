
/// <summary>
/// Finds and calls `solution`, for the driver, an export and a repro. It follows other code, and so has no `using`.
/// Other judges build it with Mono.
/// </summary>
static class BoardgenCaller
{
    public const System.Reflection.BindingFlags Any = System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic
        | System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.Instance;
    /// <summary>Those of the problem's arguments, with commas between them.</summary>
    public static string WantedCodes = "CODES";

    public static int Arity => WantedCodes.Split(',').Length;

    /// <summary>The classes whose solution fits. The first is the one to call.</summary>
    public static System.Type[] Able(System.Type[] types, string preferred)
    {
        var able = new System.Collections.Generic.List<System.Type>();
        foreach (System.Type type in types)
        {
            if (Solution(type) == null || !Fits(Solution(type))) continue;
            able.Insert(able.Count > 0 && able[0].Name != preferred && type.Name == preferred ? 0 : able.Count, type);
        }
        return able.ToArray();
    }

    public static object Call(System.Type type, object[] values)
    {
        System.Reflection.MethodInfo method = Solution(type);
        object[] arguments = System.Array.ConvertAll(method.GetParameters(), it => it.Position < Arity ? values[it.Position] : System.Type.Missing);
        object owner = method.IsStatic ? null : System.Activator.CreateInstance(type, true);
        return method.Invoke(owner, System.Reflection.BindingFlags.DoNotWrapExceptions, null, arguments, null);
    }

    /// <summary>Of the methods of that name, the one that the judge is likeliest to call.</summary>
    public static System.Reflection.MethodInfo Solution(System.Type type)
    {
        System.Reflection.MethodInfo best = null;
        foreach (System.Reflection.MethodInfo method in type.GetMethods(Any))
        {
            if (method.Name != "solution" || !method.IsStatic && type.IsAbstract) continue;
            if (best == null || Preference(method) > Preference(best)) best = method;
        }
        return best;
    }

    static int Preference(System.Reflection.MethodInfo method) =>
        (Fits(method) ? 4 : 0) + (method.IsPublic ? 2 : 0) + (ParameterCodes(method) == WantedCodes ? 1 : 0);

    /// <summary>Whether it takes the problem's arguments, if the width of their numbers is left aside.</summary>
    static bool Fits(System.Reflection.MethodInfo method) =>
        ParameterCodes(method).Replace('J', 'I').Replace('D', 'I') == WantedCodes.Replace('J', 'I').Replace('D', 'I');

    public static string ParameterCodes(System.Reflection.MethodInfo method)
    {
        var passed = System.Array.FindAll(method.GetParameters(), it => it.Position < Arity || !it.IsOptional);
        return string.Join(",", System.Array.ConvertAll(passed, it => Code(it.ParameterType, false)));
    }

    /// <summary>Only a result may be a collection.</summary>
    public static string Code(System.Type type, bool isResult) =>
        type.IsArray ? new string('[', type.GetArrayRank()) + Code(type.GetElementType(), isResult)
        : isResult && type.GenericTypeArguments.Length == 1 ? "[" + Code(type.GenericTypeArguments[0], true)
        : type == typeof(double) || isResult && (type == typeof(float) || type == typeof(decimal)) ? "D"
        : type == typeof(int) ? "I" : type == typeof(long) ? "J" : type == typeof(bool) ? "Z" : type == typeof(string) ? "S" : "?";
}
