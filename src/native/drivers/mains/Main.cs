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
        System.Type type = BoardgenCaller.Able(typeof(BoardgenMain).Assembly.GetTypes(), "Solution")[0];
        output.WriteLine(BoardgenCaller.Call(type, grids));
    }
}
