// The solution goes here.

static class BoardgenMain
{
    static void Main()
    {
        string[] words = System.Console.In.ReadToEnd().Split((char[])null, System.StringSplitOptions.RemoveEmptyEntries);
        int side = int.Parse(words[0]), next = 1;
        object[] grids = new object[(words.Length - 1) / side / side];
        for (int at = 0; at < grids.Length; at++)
        {
            int[,] grid = new int[side, side];
            for (int cell = 0; cell < side * side; cell++) grid[cell / side, cell % side] = int.Parse(words[next++]);
            grids[at] = grid;
        }

        // The solution's own output must not disturb the judge.
        System.IO.TextWriter output = System.Console.Out;
        System.Console.SetOut(System.Console.Error);
        System.Type[] parameters = System.Type.GetTypeArray(grids);
        const System.Reflection.BindingFlags any = System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic
            | System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.Instance;
        System.Func<System.Type, System.Reflection.MethodInfo> solution = it => it.GetMethod("solution", any, null, parameters, null);
        System.Type[] able = System.Array.FindAll(typeof(BoardgenMain).Assembly.GetTypes(), it => solution(it) != null && (solution(it).IsStatic || !it.IsAbstract));
        System.Type owner = System.Array.Find(able, it => it.Name == "Solution") ?? able[0];
        output.WriteLine(solution(owner).Invoke(solution(owner).IsStatic ? null : System.Activator.CreateInstance(owner, true), grids));
    }
}
