//! mvn: runs each phase or goal as a project task.
//! programs: mvn mvnw mvnd
//> trusted  mvn -q -B clean test -Dtest=ParserTest -pl core -am
//> trusted  ./mvnw package -DskipTests
//> trusted  mvnw dependency:tree
//> trusted  mvnd spotless:apply
//> trusted  mvn --version
//> never    mvn install
//> never    mvn test deploy
//> never    mvn exec:exec -Dexec.executable=x
//> never    mvn test -Dmaven.ext.class.path=x.jar
//> never    mvn com.example:plugin:1:test
//> never    mvn -f /opt/other/pom.xml test
//> ask      mvn flyway:clean
let args = part.options(`-q|--quiet -B|--batch-mode -e|--errors -o|--offline -U|--update-snapshots -N|--non-recursive
    -V|--show-version -v|--version -h|--help -ntp|--no-transfer-progress -am|--also-make -amd|--also-make-dependents
    -pl|--projects= -rf|--resume-from= -fae|--fail-at-end -ff|--fail-fast -fn|--fail-never -nsu|--no-snapshot-updates
    -T|--threads= -P|--activate-profiles= -D|--define= -f|--file=load -l|--log-file=write --color=`);
// Even the launcher takes JVM options from the project's .mvn folder.
loads(".");
if args.has("-v -h") { return; }
let skips_tests = false;
for property in args.values("-D") {
    if property.among("skipTests skipTests=true maven.test.skip maven.test.skip=true") { skips_tests = true; }
    if !property.split("=")[0].among(`test it.test groups excludedGroups skip* *.skip *failIfNoTests verbose includes
        *failIfNoSpecifiedTests maven.test.failure.ignore surefire.useFile *trimStackTrace forkCount style.color`) {
        opaque("sets a property that is not understood");
    }
}
if args.values("-P").among("*release* *deploy* *publish* *prod*") { opaque("uses a release profile"); }
if args.first == "" { opaque("runs the default goal"); }
for goal in args.operands {
    if goal.among("test verify integration-test package surefire:test failsafe:integration-test") {
        task(if skips_tests { "build" } else { "test" });
    } else if goal.among(`clean validate compile test-compile generate-sources process-resources javadoc:javadoc
        jacoco:report dependency:tree dependency:list dependency:analyze dependency:resolve help:active-profiles`) {
        task("build");
    } else if goal.among("checkstyle:check spotless:check spotbugs:check pmd:check fmt:check ktlint:check") {
        task("lint");
    } else if goal.among("spotless:apply fmt:format formatter:format ktlint:format") {
        task("format");
    } else {
        if goal.among("*flyway*:clean *liquibase*:dropAll") { hazard("destroy-data"); }
        opaque("has a goal that does more than build, test, lint or format");
    }
}
