// The solution goes here.

/// <summary>Other judges build it with Mono, which has no library for JSON.</summary>
static class BoardgenMain
{
    static System.Text.RegularExpressions.Match word;

    static void Main()
    {
        var encoding = new System.Text.UTF8Encoding(false);
        string[] lines = new System.IO.StreamReader(System.Console.OpenStandardInput(), encoding).ReadToEnd().Trim().Split('\n');
        string text = string.Join(",", lines);
        if ("FORM".Equals("grids"))
        {
            int side = int.Parse(lines[0]);
            text = "[[";
            for (int at = 1; at < lines.Length; at++) text += lines[at].Trim().Replace(' ', ',') + (at % side == 0 ? "]],[[" : "],[");
        }
        word = System.Text.RegularExpressions.Regex.Match(text, @"""(?>[^""\\]+|\\.)*""|[\[\]]|[^,\[\]]+");

        // The solution's own output must not disturb the judge.
        var output = new System.IO.StreamWriter(System.Console.OpenStandardOutput(), encoding);
        System.Console.SetOut(System.Console.Error);
        System.Type type = BoardgenCaller.Able(typeof(BoardgenMain).Assembly.GetTypes(), "Solution")[0];
        object[] values = new object[BoardgenCaller.Arity];
        for (int at = 0; at < values.Length; at++) values[at] = As(BoardgenCaller.Solution(type).GetParameters()[at].ParameterType, Read());
        output.WriteLine(Written(BoardgenCaller.Call(type, values)));
        output.Flush();
    }

    /// <summary>A word, or a list of such values.</summary>
    static object Read()
    {
        string first = word.Value;
        word = word.NextMatch();
        if (first != "[") return first;
        var items = new System.Collections.ArrayList();
        while (word.Value != "]") items.Add(Read());
        word = word.NextMatch();
        return items;
    }

    static object As(System.Type type, object value)
    {
        string text = value as string;
        if (type == typeof(string)) return System.Text.RegularExpressions.Regex.Unescape(text.Substring(1, text.Length - 2));
        if (text != null) return System.Convert.ChangeType(text, type, System.Globalization.CultureInfo.InvariantCulture);
        int[] lengths = new int[type.GetArrayRank()];
        var items = new System.Collections.ArrayList { value };
        for (int depth = 0; depth < lengths.Length; depth++)
        {
            var inner = new System.Collections.ArrayList();
            foreach (System.Collections.ArrayList row in items) inner.AddRange(row);
            lengths[depth] = inner.Count / System.Math.Max(items.Count, 1);
            items = inner;
        }
        System.Array array = System.Array.CreateInstance(type.GetElementType(), lengths);
        int[] place = new int[lengths.Length];
        foreach (object item in items)
        {
            array.SetValue(As(type.GetElementType(), item), place);
            for (int depth = place.Length - 1; depth >= 0 && ++place[depth] == lengths[depth]; depth--) place[depth] = 0;
        }
        return array;
    }

    static string Escaped(char symbol)
    {
        int at = "\"\\\n\t".IndexOf(symbol);
        return at < 0 ? "\\u" + ((int)symbol).ToString("x4") : "\\" + "\"\\nt"[at];
    }

    static string Written(object value)
    {
        if (value is string || value is System.Text.StringBuilder)
            return "\"" + System.Text.RegularExpressions.Regex.Replace(value.ToString(), @"[\x00-\x1f""\\]", it => Escaped(it.Value[0])) + "\"";
        if (!(value is System.Collections.IEnumerable))
            return System.Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture).ToLowerInvariant();
        var items = new System.Collections.Generic.List<string>();
        foreach (object item in (System.Collections.IEnumerable)value) items.Add(Written(item));
        var array = value as System.Array;
        // The items of an array with several dimensions come one after another.
        for (int depth = array == null ? 0 : array.Rank - 1; depth > 0 && items.Count > 0; depth--)
        {
            var rows = new System.Collections.Generic.List<string>();
            for (int at = 0; at < items.Count; at += array.GetLength(depth)) rows.Add("[" + string.Join(",", items.GetRange(at, array.GetLength(depth))) + "]");
            items = rows;
        }
        return "[" + string.Join(",", items) + "]";
    }
}
