//! java, javac, kotlinc, ktlint, sbt, lein: compile, check and test code for the JVM.
//! programs: java javac kotlinc ktlint sbt lein
//> allow    java -version
//> never    java -jar app.jar
//> trusted  javac -d target/classes -Xlint:all src/Main.java
//> never    javac -processor X src/Main.java
//> never    javac -cp /tmp/x.jar src/Main.java
//> trusted  kotlinc src/a.kt -include-runtime -d target/a.jar
//> never    kotlinc -script x.kts
//> trusted  ktlint -F src/a.kt
//> never    ktlint --ruleset=/tmp/x.jar
//> trusted  sbt -batch clean core/compile 'testOnly *ParserSpec'
//> never    sbt 'test; publish'
//> never    sbt 'testOnly x; publish'
//> never    sbt '~test'
//> trusted  lein test :only app.core-test
//> never    lein deploy
//> never    javac -sourcepath src:/tmp/x src/Main.java
//> never    ktlint -F '{..,src}/*.kt'
//> trusted  sbt -Dsbt.color=false scalafmtSbtCheck
//> never    sbt -Dsbt.color publish test
if part.name.among("java javac kotlinc") && part.args.len() == 1 && part.args.among("-version --version -help --help") {
    return;
}
switch part.name {
    "java" => opaque("runs an application"),
    "javac" | "kotlinc" => {
        let args = part.options(`+go -d=write -cp|-classpath|-class-path= -sourcepath= -release= -source= -target=
            -encoding= -g -nowarn -verbose -deprecation -parameters -Werror -Xlint -Xlint:all -Xlint:unchecked
            -Xlint:deprecation -Xlint:-options -Xmaxerrs= -proc:none -enable-preview -include-runtime -jvm-target=`);
        // Annotation processors on the class path run during compilation.
        for path in args.values("-cp") + args.values("-sourcepath") { loads(path.split(":")); }
        if args.first == "" || part.args.among("@*") { opaque("does not name its sources"); }
        loads(args.operands);
        task("build");
    }
    "ktlint" => {
        let args = part.options("-F|--format --relative --color --limit= -l|--log-level= --version -h|--help");
        if args.first.among("install* generate*") { opaque("does more than lint"); }
        delegate(if args.has("-F") { "source:rewrite" } else { "source:check" }, args.operands);
    }
    "sbt" => {
        let args = part.options(`+go -batch -no-colors -client -error -warn -info -version -Dsbt.color=?
            -Dsbt.supershell=?`);
        if args.first == "" && !args.has("-version") { opaque("opens a shell"); }
        loads(".");
        for command in args.operands {
            let name = command.split(" ")[0].split("/").pop();
            if !known(command) || command.among("*;* ~*") || command.contains("\n") { opaque("chains or watches"); }
            else if name.among("test testOnly testQuick") { task("test"); }
            else if name.among("clean compile package assembly doc projects dependencyTree") { task("build"); }
            else if name.among("scalafmt scalafmtAll scalafmtSbt scalafmt*Check*") { task("format"); }
            else { opaque("has a command that does more than build, test or format"); }
        }
    }
    _ => {
        switch part.args.at(0) {
            "test" => task("test"),
            "check" | "compile" | "clean" | "jar" | "uberjar" | "version" | "help" => task("build"),
            "deps" => installs(),
            "cljfmt" => task("format"),
            _ => opaque("has a task that is not understood"),
        }
        delegate("task:args", part.args.from(1));
    }
}
