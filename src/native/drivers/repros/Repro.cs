// The solution goes here.
static class Repro
{
    static void Main()
    {
        System.Console.WriteLine("EXPECTED");
        object[] arguments = {ARGUMENTS};
        System.Type type = BoardgenCaller.Able(typeof(Repro).Assembly.GetTypes(), "OWNER")[0];
        System.Console.WriteLine("actual:   " + Shown(BoardgenCaller.Call(type, arguments)));
    }

    static string Shown(object value)
    {
        if (value is string || !(value is System.Collections.IEnumerable)) return System.Convert.ToString(value);
        var items = new System.Collections.Generic.List<string>();
        foreach (object item in (System.Collections.IEnumerable)value) items.Add(Shown(item));
        return "[" + string.Join(",", items) + "]";
    }
}
