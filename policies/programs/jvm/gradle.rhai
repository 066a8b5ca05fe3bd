//! gradle: runs each task as a project task.
//! programs: gradle gradlew
//> trusted  ./gradlew :app:testDebugUnitTest --tests '*ParserTest' --no-daemon
//> trusted  gradle clean build -x test
//> trusted  gradlew spotlessApply compileKotlin
//> trusted  gradle dependencies --configuration runtimeClasspath
//> trusted  ./gradlew --stop
//> trusted  ./gradlew :app:bundleDebug processResources --no-watch-fs
//> never    gradle build publish
//> never    gradle buildAndDeploy
//> never    gradle bootRun
//> never    gradle build --scan
//> never    gradle test --continuous
//> never    gradle -I /tmp/init.gradle test
//> never    gradle test -Dorg.gradle.java.home=/tmp/x
//> never    gradle properties
//> ask      ./gradlew flywayClean
//> trusted  gradle assembleProdRelease testReleaseUnitTest
//> trusted  gradle -m publish
//> never    gradle assembleUpload
//> never    gradle connectedCheck
//> never    gradle test-run
//> never    gradle uninstallDebugAndroidTest
//> does publish: gradle :lib:publish
//> does migrate: gradle flywayMigrate
//> does service: gradle bootRun
//> does send: gradle build --scan
//> does task run: gradle run
let args = part.options(`-q|--quiet -i|--info -w|--warn -s|--stacktrace -S|--full-stacktrace --console= --warning-mode=
    --daemon --no-daemon --offline --parallel --no-parallel --max-workers= --continue --build-cache --no-build-cache
    --configuration-cache --no-configuration-cache --rerun --rerun-tasks --refresh-dependencies --no-scan --fail-fast
    -x|--exclude-task= --tests= --all --configuration= --dependency= --task= -m|--dry-run -p|--project-dir= --status
    --stop --no-watch-fs --profile --no-rebuild --priority= -v|--version -h|--help`);
if args.has("-p") { chdir(args.value("-p")); }
loads(".");
if args.has("-v -h -m --status --stop") { ignores(args.operands); return; }
if part.args.among("--scan") { sends(""); }
if part.args.among("-t --continuous") { starts_service("gradle"); }
if args.first == "" { opaque("runs the default tasks"); }
for path in args.operands {
    let name = path.split(":").pop();
    if name.among("flywayClean dropAll liquibaseDropAll") {
        hazard("destroy-data");
        migrates("");
    } else if name.among("flywayMigrate flywayUndo flywayBaseline liquibaseUpdate") {
        migrates("");
    } else if name.among("publish publishPlugins publish*Repository jib") {
        publishes("");
    } else if name.among("bootRun bootTestRun quarkusDev appRun") {
        starts_service(name);
    } else if name.to_lower().ends_with("run") {
        task("run");
        ignores(name);
    } else if name.among("connected* uninstall*") {
        task("install");
        opaque("may change the apps on a device");
    // Android names its tasks after variants, so "release" and "prod" say nothing there.
    } else if is_risky("build-" + name.pieces().filter(|word| word != "release").joined("-")) {
        task(name);
    } else if name.contains("And") && !name.contains("Android") {
        opaque("has a task whose name joins several steps");
    } else if name.among("build check test test*UnitTest allTests jvmTest unitTest integrationTest functionalTest") {
        task(if args.values("-x").among("test") { "build" } else { "test" });
    } else if name.among(`clean assemble* compile* classes testClasses jar bootJar shadowJar war javadoc jacoco*Report
        kover*Report tasks projects help dependencies dependencyInsight buildEnvironment javaToolchains
        bundle*Debug bundle*Release process*Resources`) {
        task("build");
    } else if name.among("lint* detekt* checkstyle* spotbugs* pmd* spotless*Check ktlint*Check ktfmtCheck apiCheck") {
        task("lint");
    } else if name.among("spotless*Apply ktlint*Format ktfmtFormat") {
        task("format");
    } else {
        task(name);
    }
}
