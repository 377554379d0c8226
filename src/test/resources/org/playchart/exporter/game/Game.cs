using System;
using System.Collections.Generic;

class Game : Arcade.ICommands
{
    static readonly Arcade Chart = new Arcade(new Game());

    public void PlaySound(string name)
    {
        See("sound " + name);
        See("queued " + Chart.SendPause());
    }

    static string Label(Arcade.State? state) => state is Arcade.State known ? Arcade.Label(known) : "-";

    static void See(string line) => Console.WriteLine(line.Replace("True", "true").Replace("False", "false"));

    static void Attempt(Action call)
    {
        try
        {
            call();
        }
        catch (Exception error) when (error is InvalidOperationException || error is ArgumentException)
        {
            See("error " + error.Message);
        }
    }

    class Screen : Arcade.IAttachment
    {
        readonly string _name;
        public Screen(string name) => _name = name;
        public void Enter(Arcade.State? previous) => See($"{_name} enter {Label(previous)}");
        public void Exit(Arcade.State? next) => See($"{_name} exit {Label(next)}");
        public void Update(double seconds) => See($"{_name} update {Math.Floor(seconds * 1000)}");
        public void Render() => See($"{_name} render");
    }

    static void Main()
    {
        Chart.Changed += (state, previous) => See($"changed {Label(state)} {Label(previous)}");
        Chart.Recorded += line => See("| " + line);
        Chart.Attach(Arcade.State.Playing, new Screen("Playing"));
        Chart.Attach(Arcade.State.Paused, new Screen("Paused"));
        Chart.Record();
        Attempt(() => Chart.SendStart());
        Chart.Locked = true;
        Chart.Start(42);
        See("can " + Chart.CanStart());
        Chart.Locked = false;
        Chart.SendStart();
        Chart.Update(0.25);
        Chart.SendScore(5);
        Chart.Attach(Arcade.State.Run, new Screen("Run"));
        Chart.Update(0.5005);
        Chart.Render();
        Attempt(() => Chart.SendPause());
        See($"score {Chart.Score} luck {Chart.Luck}");

        // As a JSON reader would hand it back.
        var saved = new Dictionary<string, object>();
        foreach (var entry in Chart.Save())
        {
            saved[entry.Key] = entry.Value is double number && number % 1 == 0 ? (long)number : entry.Value;
        }
        var later = new Arcade(new Game());
        later.Attach(Arcade.State.Paused, new Screen("Paused"));
        See("misfit " + later.Misfit(new Dictionary<string, object>()));
        Attempt(() => later.Restore(new Dictionary<string, object>()));
        later.Restore(saved);
        later.Send(Arcade.Event.Start);
        See("says " + later.Says()[0]);
        later.Update(0.999);
        See($"finished {later.IsFinished} {later.Millis}");
        later.Update(0.0005);
        See($"finished {later.IsFinished} {later.Millis}");
    }
}
