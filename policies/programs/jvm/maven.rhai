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
//> trusted  mvn -version
//> trusted  mvn -C verify -Dspring.profiles.active=test
//> never    mvn verify -Dspring.profiles.active=prod
//> never    mvn -X test
//> trusted  mvn test -Pci -Dtest="$(cat README.md)"
//> trusted  mvn -h deploy
//> never    mvn verify -Pci,release
//> never    mvn verify -P "$(cat README.md)"
//> does publish: mvn deploy
//> does migrate: mvn flyway:migrate
//> does service: mvn spring-boot:run
//> does new_dependency: mvn dependency:get -Dartifact=a:b:1
//> does task run: mvn exec:java
//> file     package.json {"scripts":{"build":"mvn test -Dcolour=red"}}
//> trusted  npm run build
//> file     package.json {"scripts":{"build":"mvn test -Dexec.executable=sh"}}
//> never    npm run build
let args = part.options(`-q|--quiet -B|--batch-mode -e|--errors -o|--offline -U|--update-snapshots -N|--non-recursive
    -V|--show-version -v|--version -h|--help -ntp|--no-transfer-progress -am|--also-make -amd|--also-make-dependents
    -pl|--projects= -rf|--resume-from= -fae|--fail-at-end -ff|--fail-fast -fn|--fail-never -nsu|--no-snapshot-updates
    -T|--threads= -P|--activate-profiles= -D|--define= -f|--file=load -l|--log-file=write --color=
    -version -C|--strict-checksums -c|--lax-checksums`);
// Even the launcher takes JVM options from the project's .mvn folder.
loads(".");
if args.has("-v -h -version") { ignores(args.operands); return; }
let skips_tests = false;
for property in args.values("-D") {
    if property.among("test=* it.test=* spring.profiles.active=test") { continue; }
    if property.among("skipTests skipTests=true maven.test.skip maven.test.skip=true") { skips_tests = true; }
    if !property.split("=")[0].among(`test it.test groups excludedGroups skip* *.skip *failIfNoTests verbose includes
        *failIfNoSpecifiedTests maven.test.failure.ignore surefire.useFile *trimStackTrace forkCount style.color
        surefire.rerunFailingTestsCount reuseForks parallel threadCount cucumber.filter.* scope excludes
        maven.compiler.show* maven.compiler.release maven.compiler.source maven.compiler.target`) {
        if property.among("*/* *:* *..* exec.* *ommand* *rgLine* *xecutable* jvm=* maven.ext.*") || is_risky(property) {
            opaque("sets a property that may name a path or a command");
        } else {
            ["-D" + property].options("+go");
        }
    }
}
// A profile can bind more goals to a phase.
for profile in args.values("-P") { if is_risky(profile) { task(profile); } }
if args.first == "" { opaque("runs the default goal"); }
for goal in args.operands {
    if goal.among("test verify integration-test package surefire:test failsafe:integration-test") {
        task(if skips_tests { "build" } else { "test" });
    } else if goal.among(`clean validate compile test-compile generate-sources process-resources javadoc:javadoc
        jacoco:report dependency:tree dependency:list dependency:analyze dependency:resolve help:active-profiles
        compiler:compile compiler:testCompile process-classes process-test-resources generate-test-sources
        dependency:go-offline failsafe:verify`) {
        task("build");
    } else if goal.among(`checkstyle:check checkstyle:checkstyle spotless:check spotbugs:check spotbugs:spotbugs
        pmd:check pmd:pmd pmd:cpd-check fmt:check ktlint:check jacoco:check enforcer:enforce`) {
        task("lint");
    } else if goal.among("spotless:apply fmt:format formatter:format ktlint:format") {
        task("format");
    } else if goal.among("spring-boot:run spring-boot:start jetty:run quarkus:dev") {
        starts_service(goal);
    } else if goal.among("*flyway*:clean *liquibase*:dropAll") {
        hazard("destroy-data");
        migrates("");
    } else if goal.among("flyway:migrate flyway:undo flyway:baseline liquibase:update liquibase:rollback") {
        migrates("");
    } else if goal == "exec:java" {
        task("run");
    } else {
        if goal.among("deploy deploy:* site-deploy site:deploy release:perform jib:build") { publishes(""); }
        // A plugin that is named in full is downloaded if it is not there.
        if goal.among("dependency:get *.*:*:*") { adds_dependency(""); }
        if is_risky(goal) { task(goal); }
        opaque("has a goal whose effects are not all known");
    }
}
