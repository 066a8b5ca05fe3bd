//! dotnet, msbuild: build, test and format the project.
//! programs: dotnet msbuild
//> trusted  dotnet build src/App.csproj -c Release --no-restore -p:TreatWarningsAsErrors=true
//> trusted  dotnet test --filter 'Name~Parser' --logger 'console;verbosity=detailed' -v q
//> trusted  dotnet format --verify-no-changes
//> trusted  dotnet restore --locked-mode
//> trusted  dotnet list package
//> trusted  dotnet --info
//> never    dotnet build -p:PreBuildEvent=./x
//> never    dotnet build /t:Publish
//> never    dotnet build '-p:Configuration=Debug;PreBuildEvent=x'
//> never    dotnet test --logger 'trx;LogFileName=/home/dev/x'
//> never    dotnet restore --source https://example.com
//> never    dotnet run
//> never    dotnet add package X
//> never    dotnet ef database drop --dry-run
//> ask      dotnet ef database drop -f
//> ask      dotnet ef database update 0
//> ask      dotnet user-secrets list
//> trusted  msbuild App.sln /t:Rebuild /p:Configuration=Release /m
//> trusted  dotnet test --collect:'XPlat Code Coverage' --logger:trx -s test.runsettings
//> trusted  dotnet build -warnaserror -maxcpucount:1 --self-contained false
//> trusted  dotnet tool restore
//> never    msbuild App.sln /logger:x.dll
//> never    dotnet restore -s https://example.com/feed
//> never    dotnet restore -f /opt/other/App.csproj
//> never    dotnet build -target:Publish
//> never    dotnet build -t Publish
//> never    dotnet build -flp:logfile=/home/dev/x
//> never    dotnet build -o:/home/dev/x
//> never    dotnet build --output:/home/dev/x
//> never    dotnet build -c 'Release;DeployOnBuild=true'
//> never    dotnet build '-c:Release;DeployOnBuild=true'
//> does task run: dotnet run
//> does service: dotnet watch test
//> does new_dependency X: dotnet add package X
accepts_env("DOTNET_NOLOGO DOTNET_CLI_TELEMETRY_OPTOUT DOTNET_CLI_UI_LANGUAGE DOTNET_SKIP_FIRST_TIME_EXPERIENCE");
// The project's global.json picks the SDK.
loads(".");
// MSBuild's own switches are written -name:value or /name:value.
let words = if part.name == "msbuild" { ["build"] } else { [] };
for word in part.args {
    let name = word.to_lower().sub_string(1);
    if !word.among("-* /*") || !known(word) { words.push(word); }
    else if name.among("p:* property:* -property:*") {
        if name.among("*;* *,* *$*") || !name.split(":")[1].split("=")[0].among(`configuration platform targetframework
            treatwarningsaserrors warninglevel nowarn collectcoverage coverletoutputformat usesharedcompilation
            runanalyzers enforcecodestyleinbuild generatefullpaths continuousintegrationbuild`) {
            if name.among("*;* *,* *$* */* *\\* *..* *event* *command* *targets* *tool*") {
                opaque("sets a property that may name a path or a command");
            } else {
                ["-" + word.sub_string(1)].options("+go");
            }
            if is_risky(word.split("=")[0]) { task(word); }
        }
        ignores(word);
    } else if word.starts_with("--") {
        let at = word.split("=")[0].index_of(":");
        words.push(if at < 0 { word } else { word.sub_string(0, at) + "=" + word.sub_string(at + 1) });
        ignores(word);
    } else if !name.among(`t:build t:rebuild t:clean t:restore m m:* maxcpucount maxcpucount:* v:* verbosity:* clp:*
        consoleloggerparameters:* nr:* nodereuse:* tl:* nologo warnaserror warnaserror:* nowarn:* restore c:* f:*`)
        || name.among("c:*=* f:*=*") {
        // There are no clusters: -target:x is not -t -a.
        if word.among("/*:*") || word.starts_with("-") && word.len() > 2 {
            opaque("has a switch that is not understood");
            if is_risky(word) { task(word); }
        }
        words.push(word);
    } else {
        ignores(word);
    }
}
let command = words.at(0);
if command.among("ef user-secrets nuget add package watch") { delegate("dotnet:tools", words); return; }
let own = switch command {
    "test" => "-f|--framework= -l|--logger= -t|--list-tests -s|--settings=load ",
    "restore" => "-f ",
    _ => "-f|--framework= ",
};
let args = words.options(own + `-c|--configuration= -r|--runtime= -a|--arch= --os= -v|--verbosity= --nologo
    -o|--output= --no-restore --no-build --no-incremental --no-dependencies --force --locked-mode --tl=?
    --disable-build-servers --filter= --collect=? --blame --blame-crash --blame-hang --blame-hang-timeout=
    --results-directory=write --project=load --solution=load --verify-no-changes --severity=
    --include= --exclude= --diagnostics= --include-transitive --outdated --vulnerable --info --version --list-sdks
    --self-contained=? --no-self-contained --no-cache --deprecated --format= --folder --check
    --list-runtimes -h|--help`);
writes(args.values("-o"));
if args.values("-c -f -r -a --os").among("*=*") { opaque("sets a property that is not understood"); }
for logger in if command == "test" { args.values("-l") } else { [] } {
    if !known(logger) || !logger.among("console* trx* junit* html*") || logger.among("*/* *..*") {
        opaque("has a logger that is not understood");
    }
}
if part.args.among("@*") || !args.after_dashes.is_empty() { opaque("has settings that are not understood"); }
loads(args.rest);
switch args.first {
    "" => (),
    "build" | "clean" | "pack" | "msbuild" => task("build"),
    "test" => task(if command != "test" || args.has("-t -h") { "build" } else { "test" }),
    "format" | "csharpier" => task("format"),
    "restore" => installs(),
    "tool" if args.rest == ["restore"] => installs(),
    "tool" if args.rest == ["list"] => (),
    "tool" if args.rest.at(0).among("install update") => adds_dependency(args.rest.from(1)),
    "run" => task("run"),
    "list" => if args.has("--outdated --vulnerable --deprecated") { queries("nuget"); },
    "sln" => if args.rest.among("add remove migrate") || !args.rest.among("list") { opaque("may edit a solution"); },
    _ => opaque("has a subcommand that is not understood"),
}
