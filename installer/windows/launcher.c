/*
 * Starts Playchart in the Java runtime of its package. It is built twice: as Playchart.exe, which has no console, and
 * with CONSOLE defined as bin\playchart.exe. Java's own launcher would lose the letters of an argument that the system's
 * code page lacks, and leave the console in a code page that cannot show the program's UTF-8.
 */
#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef jint(JNICALL *CreateJavaVm)(JavaVM **, void **, void *);

static wchar_t home[LONGEST_PATH];
static UINT input_code_page;
static UINT output_code_page;

/* The console belongs to the shell, which goes on after this program. */
static void JNICALL restore_console(jint status) {
    if (output_code_page != 0) {
        SetConsoleCP(input_code_page);
        SetConsoleOutputCP(output_code_page);
    }
}

static int fail(const char *message) {
#ifdef CONSOLE
    fprintf(stderr, "%s\n", message);
#else
    MessageBoxA(NULL, message, "Playchart", MB_ICONERROR);
#endif
    restore_console(2);
    return 2;
}

static wchar_t *joined(const wchar_t *first, const wchar_t *second) {
    wchar_t *text = calloc(wcslen(first) + wcslen(second) + 1, sizeof(wchar_t));
    return wcscat(wcscpy(text, first), second);
}

/* Java takes its options in the process's code page, which the manifest makes UTF-8. */
static char *narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_ACP, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = malloc(size);
    WideCharToMultiByte(CP_ACP, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

int wmain(int count, wchar_t **arguments) {
    GetModuleFileNameW(NULL, home, LONGEST_PATH);
    *wcsrchr(home, L'\\') = 0;
#ifdef CONSOLE
    *wcsrchr(home, L'\\') = 0;
    input_code_page = GetConsoleCP();
    output_code_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#endif
    /* This also keeps Windows from looking for libraries in the working folder, which may be a downloaded project's. */
    SetDllDirectoryW(joined(home, L"\\runtime\\bin"));
    HMODULE library = LoadLibraryW(joined(home, L"\\runtime\\bin\\server\\jvm.dll"));
    if (library == NULL) {
        return fail("Playchart cannot find its runtime folder. Extract the whole archive, and start it from there.");
    }
    JavaVMOption options[] = {
        {"-Djdk.module.main=org.playchart"},
        {"-Djava.class.path="},
        {"-Dline.separator=\n"},
        {narrow(joined(L"-Dplaychart.command=", joined(home, L"\\bin\\playchart.exe")))},
        {"exit", restore_console},
    };
    JavaVMInitArgs settings = {JNI_VERSION_10, ARRAYSIZE(options), options, JNI_FALSE};
    JavaVM *vm;
    JNIEnv *java;
    if (((CreateJavaVm)GetProcAddress(library, "JNI_CreateJavaVM"))(&vm, (void **)&java, &settings) != JNI_OK) {
        return fail("Playchart cannot start its Java runtime.");
    }
    jobjectArray texts = (*java)->NewObjectArray(java, count - 1, (*java)->FindClass(java, "java/lang/String"), NULL);
    for (int at = 1; at < count; at++) {
        jstring text = (*java)->NewString(java, arguments[at], wcslen(arguments[at]));
        (*java)->SetObjectArrayElement(java, texts, at - 1, text);
    }
    jclass program = (*java)->FindClass(java, "org/playchart/Main");
    if (program != NULL) {
        jmethodID entry = (*java)->GetStaticMethodID(java, program, "main", "([Ljava/lang/String;)V");
        (*java)->CallStaticVoidMethod(java, program, entry, texts);
    }
    /* The program ends the process itself, so only an uncaught error comes this far. */
    (*java)->ExceptionDescribe(java);
    return fail("Playchart failed unexpectedly.");
}
