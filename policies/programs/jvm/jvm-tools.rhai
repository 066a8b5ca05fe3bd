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
//> does publish: sbt clean 'test; publish'
//> does service: sbt '~test'
//> does task run: sbt run
//> does publish: lein deploy
//> does service: lein ring server
if part.name.among("java javac kotlinc") && part.args.len() == 1 && part.args.among("-version --version -help --help") {
    return;
}
switch part.name {
    "java" => opaque("can run any class or archive"),
    "javac" | "kotlinc" => {
        let args = part.options(`+go -d=write -cp|-classpath|-class-path= -sourcepath= -release= -source= -target=
            -encoding= -g -nowarn -verbose -deprecation -parameters -Werror -Xlint -Xlint:all -Xlint:unchecked
            -Xlint:deprecation -Xlint:-options -Xmaxerrs= -proc:none -enable-preview -include-runtime -jvm-target=`);
        // Annotation processors on the class path run during compilation.
        for path in args.values("-cp") + args.values("-sourcepath") { loads(path.split(":")); }
        if args.first == "" { opaque("does not name its sources"); }
        if part.args.among("@*") { opaque("takes arguments from a file"); }
        loads(args.operands);
        task("build");
    }
    "ktlint" => {
        let args = part.options("-F|--format --relative --color --limit= -l|--log-level= --version -h|--help");
        if args.first.among("install* generate*") { opaque("does more than lint"); return; }
        delegate(if args.has("-F") { "source:rewrite" } else { "source:check" }, args.operands);
    }
    "sbt" => {
        let args = part.options(`+go -batch -no-colors -client -error -warn -info -version -Dsbt.color=?
            -Dsbt.supershell=?`);
        if args.first == "" && !args.has("-version") { opaque("opens a shell"); }
        loads(".");
        let commands = args.operands.joined(";").split("\n").joined(";").split(";");
        if args.first != "" && commands.len() > args.operands.len() { opaque("chains commands"); }
        for command in commands {
            let name = command.split().at(0).split("/").pop();
            if command.among("~*") { starts_service("sbt"); opaque("repeats a command whenever files change"); }
            else if name.among("test testOnly testQuick") { task("test"); }
            else if name.among("clean compile package assembly doc projects dependencyTree") { task("build"); }
            else if name.among("scalafmt scalafmtAll scalafmtSbt scalafmt*Check*") { task("format"); }
            else if name.among("publish publishSigned") { publishes(""); }
            else if name.among("run runMain") { task("run"); }
            else if name != "" { opaque("has a command that is not understood"); if is_risky(name) { task(name); } }
            ignores(command);
        }
    }
    _ => {
        switch part.args.at(0) {
            "test" => task("test"),
            "check" | "compile" | "clean" | "jar" | "uberjar" | "version" | "help" => task("build"),
            "deps" => installs(),
            "cljfmt" => task("format"),
            "run" => task("run"),
            "deploy" => publishes(part.args.at(1)),
            "ring" if part.args.at(1).among("server server-headless") => starts_service("ring"),
            _ => opaque("has a task that is not understood"),
        }
        delegate("task:args", part.args.from(1));
    }
}
