//! C and C++ compilers: build the named sources. Their options go by prefix, so they are sorted one by one.
//! programs: cc c++ gcc g++ clang clang++ gcc-1* g++-1* clang-1* clang-2*
//! inert: --version -v --help -dumpversion -dumpmachine
//> trusted  gcc -std=c11 -Wall -O2 -Isrc -DDEBUG=1 -fsanitize=address src/a.c -o /tmp/a -lm
//> trusted  clang++ -fsyntax-only src/a.cpp
//> trusted  cc -c src/a.c
//> trusted  c++ -g src/a.cpp
//> trusted  g++-14 -I src src/a.cpp
//> trusted  gcc -g0 -fomit-frame-pointer -fprofile-arcs -ftest-coverage -mmacosx-version-min=11 src/a.c
//> allow    gcc-14 --version
//> allow    clang-18 --version
//> allow    clang-20 --version
//> never    gcc -fplugin=./x.so src/a.c
//> never    g++ -B/tmp src/a.cpp
//> never    gcc -wrapper ./x src/a.c
//> never    clang -Wl,-plugin,x.so src/a.c
//> never    gcc @options src/a.c
//> never    gcc src/a.c -o /usr/local/bin/a
//> never    clang -lto_library /tmp/x.dylib src/a.c
//> ask      gcc -E -x c .env
//> trusted  gcc -D DEBUG -x c src/a.c -l m
//> file     package.json {"scripts":{"build":"cc -fnew-flag -c src/a.c"}}
//> trusted  npm run build
//> file     package.json {"scripts":{"build":"cc -B. -c src/a.c"}}
//> never    npm run build
let pending = "";
for word in part.args {
    if pending != "" {
        switch pending { "-o" | "-MF" => writes(word), "-include" => reads(word), _ => ignores(word) }
        if word.starts_with("@") || !known(word) { opaque("has an argument that is not understood"); }
        pending = "";
    } else if word.among("-o -MF -include -I -L -D -U -l -x -isystem -iquote -arch -target -framework -MT") {
        pending = word;
    } else if !known(word) || word.among(`- @* -W*,* -mllvm* -module* -fplugin* -fpass-plugin* -fmodule* -fuse-ld*
        -lto_* -B* -specs* --specs* -wrapper -X* --config* --gcc-* --ld-path* -ccc-*`) {
        opaque("has an argument that may load or run other code");
    } else if !word.starts_with("-") {
        reads(word);
    } else if !word.among(`-c -S -E -w -v -s -M -MM -MD -MMD -MP -O* -g -g1 -g2 -g3 -ggdb* -gdwarf* -W* -I* -L* -D* -U*
        -l* -xc -xc++ -std=* -stdlib=* -march=* -mtune=* -mcpu=* -m32 -m64 -mavx* -msse* -mfma -pedantic* -pthread -pipe
        -ansi -shared -static* -pie -no-pie -rdynamic -nostdlib --coverage --target=* -fsyntax-only -fPIC -fpic -fPIE
        -fsanitize=* -fno-* -fopenmp -flto -ffast-math -funroll-loops -fstack-protector* -fvisibility=* -fexceptions
        -ffreestanding -fwrapv -fpermissive -fanalyzer -fmax-errors=* -ferror-limit=* -fdiagnostics-color*
        -g0 -H -P -dM -nostdinc -mno-* -mbmi* -mmacosx-version-min=* -fomit-frame-pointer -fprofile-arcs -ftest-coverage
        -fcolor-diagnostics -fdiagnostics-show-* -fcoroutines -fconcepts* -fobjc-arc -frtti -ffunction-sections
        -fdata-sections -fstrict-aliasing -fsanitize-recover=* -ftrapv -fcommon -fsigned-char -funsigned-char
        -ftemplate-* -fconstexpr-* -ftree-vectorize -ffp-contract=*`) {
        // The parser doubts it as it does any option that is in no spec.
        if word.contains("/") { opaque("names a path in an option that is not understood"); }
        else { [word].options("+go"); }
    }
}
task("build");
