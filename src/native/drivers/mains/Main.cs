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
        System.Type[] able = System.Array.FindAll(typeof(BoardgenMain).Assembly.GetTypes(), it => it.GetMethod("solution", parameters) != null);
        System.Type owner = System.Array.Find(able, it => it.Name == "Solution") ?? able[0];
        System.Reflection.MethodInfo method = owner.GetMethod("solution", parameters);
        output.WriteLine(method.Invoke(method.IsStatic ? null : System.Activator.CreateInstance(owner), grids));
    }
}
