#pragma warning disable CS1591
using System;
using System.Reflection;

namespace UnityEngine
{
    public class MonoBehaviour { }

    public static class Time
    {
        public static float deltaTime => 0.5f;
    }

    public static class Debug
    {
        public static void LogWarning(object message, object context) => Console.WriteLine(message);
        public static void LogError(object message, object context) => Console.WriteLine(message);
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent<T>
    {
        Action<T>? _calls;
        public void AddListener(Action<T> call) => _calls += call;
        public void Invoke(T value) => _calls?.Invoke(value);
    }
}

static class Game
{
    static void Main()
    {
        var component = new My.Levels.ArcadeBehaviour();
        void Call(string message) =>
            component.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance)!.Invoke(component, null);
        component.changed.AddListener(state => Console.WriteLine(state));
        component.onPlaySound.AddListener(Console.WriteLine);
        Call("Start");
        component.Chart.SendStart();
        component.Chart.SendScore();
        Call("Update");
        Call("Update");
    }
}
