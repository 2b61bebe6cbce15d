// The solution goes here.
static class Repro
{
    static void Main()
    {
        System.Console.WriteLine("EXPECTED");
        object[] arguments = {ARGUMENTS};
        // Reflection reaches a method that is private, static or in a nested class.
        const System.Reflection.BindingFlags any = System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic
            | System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.Instance;
        System.Func<System.Type, System.Reflection.MethodInfo> solution = it => it.GetMethod("solution", any, null, System.Type.GetTypeArray(arguments), null);
        System.Type[] able = System.Array.FindAll(typeof(Repro).Assembly.GetTypes(), it => solution(it) != null);
        System.Type type = System.Array.Find(able, it => it.Name == "OWNER") ?? able[0];
        object owner = solution(type).IsStatic ? null : System.Activator.CreateInstance(type, true);
        System.Console.WriteLine("actual:   " + Shown(solution(type).Invoke(owner, arguments)));
    }

    static string Shown(object value)
    {
        if (value is string || !(value is System.Collections.IEnumerable)) return System.Convert.ToString(value);
        var items = new System.Collections.Generic.List<string>();
        foreach (object item in (System.Collections.IEnumerable)value) items.Add(Shown(item));
        return "[" + string.Join(",", items) + "]";
    }
}
