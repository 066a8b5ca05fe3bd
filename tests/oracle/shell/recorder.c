// Preloaded into the shell under test. It logs each program that the shell starts and each file that it opens, and
// plays the stub programs itself, so a stub costs no exec. It also serves the batch: see serve().
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_STEPS = 300, MAX_NANOSECONDS = 400000000 };

// What all the processes of one text share.
static struct {
    int steps, ticks, files;
    char created[MAX_STEPS][PATH_MAX];
} *shared;

static int real_open(const char *path, int flags, int mode) { return syscall(SYS_openat, AT_FDCWD, path, flags, mode); }

static int starts(const char *text, const char *prefix) { return !strncmp(text, prefix, strlen(prefix)); }

static int among(const char *names, const char *name) {
    char padded[NAME_MAX];
    snprintf(padded, sizeof padded, " %s ", name);
    return !strchr(name, ' ') && strstr(names, padded);
}

__attribute__((constructor)) static void attach(void) {
    int file = real_open("/oracle/shared", O_RDWR | O_CREAT, 0600);
    if (ftruncate(file, sizeof *shared)) abort();
    shared = mmap(0, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
}

// One record: its kind and the folder, then two lists. NUL ends a field, and a field of \1 ends a list.
static void record(const char *kind, char *const *first, char *const *second) {
    char *bytes, folder[PATH_MAX];
    size_t length;
    FILE *out = open_memstream(&bytes, &length);
    fprintf(out, "%s%c%s%c", kind, 0, getcwd(folder, sizeof folder) ? folder : "", 0);
    for (; first && *first; first++) fprintf(out, "%s%c", *first, 0);
    fprintf(out, "\1%c", 0);
    for (; second && *second; second++) fprintf(out, "%s%c", *second, 0);
    fprintf(out, "\1%c", 0);
    fclose(out);
    int log = real_open("/oracle/log", O_WRONLY | O_APPEND | O_CREAT, 0600);
    if (write(log, bytes, length) < 0) abort();
    close(log);
    free(bytes);
}

// Ends a text that loops. Each text has a process group of its own.
static void step(void) {
    if (__sync_add_and_fetch(&shared->steps, 1) < MAX_STEPS) return;
    record("cut", 0, 0);
    kill(0, SIGKILL);
}

pid_t fork(void) {
    static pid_t (*real_fork)(void);
    if (!real_fork) real_fork = dlsym(RTLD_NEXT, "fork");
    step();
    return real_fork();
}

static int stub(const char *name) {
    if (!strcmp(name, "eat")) {
        static char input[4096];
        size_t length = 0;
        for (ssize_t got; (got = read(0, input + length, sizeof input - 1 - length)) > 0;) length += got;
        record("input", (char *[]){input, 0}, 0);
        return 0;
    }
    if (!strcmp(name, "tick")) return __sync_add_and_fetch(&shared->ticks, 1) % 3 == 0;
    // `bait` prints what runs a command if it is ever evaluated as arithmetic.
    dprintf(1, !strcmp(name, "bait") ? "HOME[$(canary)]\n" : "-o d/* ..\n");
    return !strcmp(name, "no");
}

int execve(const char *path, char *const words[], char *const env[]) {
    // The shell's handler for a command that is not found passes its words to `missing`.
    int missing = !strcmp(path, "/oracle/bin/missing"), preloaded = 0;
    record("run", words + missing, env);
    for (char *const *entry = env; *entry; entry++) preloaded |= !strcmp(*entry, "LD_PRELOAD=/oracle/recorder.so");
    if (preloaded && among(" bash cat env sh xargs zsh ", basename(path))) {
        char real[PATH_MAX];
        snprintf(real, sizeof real, "/usr/bin/%s", basename(path));
        return syscall(SYS_execve, real, words, env);
    }
    _exit(missing ? 127 : stub(basename(path)));
}

int execvp(const char *name, char *const words[]) { return execve(name, words, environ); }

// Waits for everything that a text started, and then removes the files that it made.
static void finish(pid_t group) {
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    for (pid_t ended; (ended = waitpid(-1, 0, WNOHANG)) >= 0;) {
        if (ended || sigtimedwait(&children, 0, &(struct timespec){0, MAX_NANOSECONDS}) > 0) continue;
        record("cut", 0, 0);
        kill(-group, SIGKILL);
    }
    while (shared->files) unlink(shared->created[--shared->files]);
    shared->steps = shared->ticks = 0;
}

// The shell opens /oracle/next once. For each text, a fork of it returns from that call with the text to read.
static int serve(void) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    struct stat about;
    int file = real_open("/oracle/texts", O_RDONLY, 0);
    fstat(file, &about);
    char *texts = mmap(0, about.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    for (char *text = texts; text < texts + about.st_size; text += strlen(text) + 1) {
        record("next", 0, 0);
        pid_t child = fork();
        if (!child) {
            setpgid(0, 0);
            sigprocmask(SIG_SETMASK, &before, 0);
            int source = memfd_create("text", 0);
            if (pwrite(source, text, strlen(text) + 1, 0) < 0) abort();
            return source;
        }
        finish(child);
    }
    _exit(0);
}

static int open_for_shell(const char *path, int flags, int mode) {
    if (starts(path, "/dev/") || starts(path, "/proc/self/fd/")) return real_open(path, flags & ~O_CREAT, mode);
    step();
    char real[PATH_MAX];
    int writes = (flags & O_ACCMODE) != O_RDONLY, is_new = access(path, F_OK);
    int file = real_open(path, flags & ~O_TRUNC, mode), error = errno;
    // A write that only the sandbox stopped still counts.
    if (file < 0 && error == EROFS) record("write", (char *[]){(char *)path, 0}, 0);
    if (file < 0 || !realpath(path, real)) return errno = error, file;
    record(writes ? "write" : "read", (char *[]){real, 0}, 0);
    if (is_new) strcpy(shared->created[__sync_fetch_and_add(&shared->files, 1)], real);
    if (is_new || !writes) return file;
    // The files that were there keep their content for the next text.
    close(file);
    return real_open("/dev/null", O_RDWR, 0);
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    if (!strcmp(path, "/oracle/next")) return serve();
    int is_shell = among(" bash sh zsh ", program_invocation_short_name);
    // zsh keeps a heredoc in a file there.
    return is_shell && !starts(path, "/oracle/") ? open_for_shell(path, flags, mode) : real_open(path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));
