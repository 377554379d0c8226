using System;
using System.Diagnostics;
using System.Threading;

/// <summary>The chart holds the rules. The game gives it keys and time, and prints what it says.</summary>
sealed class Game : Tap.ICommands
{
    public void Flash() => Console.Error.Write('*');

    static void Main(string[] arguments)
    {
        // With --headless, the game taps by itself and stops at the result.
        bool headless = Array.IndexOf(arguments, "--headless") >= 0;
        var chart = new Tap(new Game());
        if (headless)
        {
            chart.Length = 0.5;
        }
        chart.Changed += (state, previous) => Console.WriteLine($"{Tap.Label(state)}: {chart.Says()[0]}");
        chart.Start();

        var frame = Stopwatch.StartNew();
        while (!(headless && chart.IsActive(Tap.State.Result)))
        {
            Thread.Sleep(16);
            double seconds = frame.Elapsed.TotalSeconds;
            frame.Restart();
            chart.Update(seconds);
            if (headless ? chart.Score < 3 : Console.KeyAvailable && Console.ReadKey(true).Key == ConsoleKey.Spacebar)
            {
                chart.SendTap();
            }
        }
    }
}
