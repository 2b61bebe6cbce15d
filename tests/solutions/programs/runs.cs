using System;
using System.IO;

class Program {
    static int best = -1000;

    static void Main() {
        var reader = new StreamReader(Console.OpenStandardInput());
        reader.ReadLine();
        int here = 0;
        foreach (string word in reader.ReadLine().Split(' ')) {
            here = Math.Max(here, 0) + int.Parse(word); // HERE
            best = Math.Max(best, here);
        }
        Console.WriteLine(best);
    }
}
