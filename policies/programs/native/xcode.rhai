//! xcodebuild, xcrun: build and test an Xcode project; find or run a developer tool.
//! programs: xcodebuild xcrun
//! inert: -version --version -help -showsdks
//> trusted  xcodebuild -scheme App -destination 'platform=iOS Simulator,name=iPhone 16' -only-testing:AppTests test
//> trusted  xcodebuild -project App.xcodeproj build CODE_SIGNING_ALLOWED=NO
//> trusted  xcodebuild -list
//> never    xcodebuild build CC=./x
//> never    xcodebuild -exportArchive
//> never    xcodebuild install
//> allow    xcrun simctl list devices available
//> allow    xcrun --sdk macosx --show-sdk-path
//> trusted  xcrun swift test
//> never    xcrun simctl boot x
//> ask      xcrun simctl erase all
//> never    xcodebuild -sdk /tmp/x.sdk build
//> trusted  xcodebuild -scheme App -showTestPlans
if part.name == "xcrun" {
    let args = part.leading("-sdk|--sdk= -f|--find= --show-sdk-path --show-sdk-version --show-sdk-platform-path");
    if args.value("--sdk").contains("/") { opaque("uses an SDK from elsewhere"); }
    if args.first == "simctl" {
        if args.rest.at(0).among("erase delete") && args.rest.among("all") { hazard("destroy-data"); }
        if args.rest.at(0) == "list" { ignores(args.rest); } else { opaque("has a subcommand that is not understood"); }
    } else if args.first != "" {
        runs(args.operands);
    }
    return;
}
if part.args.among("-exportArchive") { opaque("exports an archive, and may upload it"); return; }
let words = [];
for word in part.args { if !word.among("-only-testing:* -skip-testing:*") { words.push(word); } }
let args = words.options(`+go -project=load -workspace=load -scheme= -target= -alltargets -configuration= -sdk= -arch=
    -destination= -destination-timeout= -derivedDataPath=write -resultBundlePath=write -testPlan= -only-testing=
    -skip-testing= -enableCodeCoverage= -parallel-testing-enabled= -jobs= -quiet -json -list -showdestinations
    -resolvePackageDependencies -showTestPlans -hideShellScriptEnvironment -showBuildTimingSummary -test-iterations=
    -disableAutomaticPackageResolution -retry-tests-on-failure -testLanguage= -parallelizeTargets`);
for word in args.operands {
    if !word.among(`build clean test analyze build-for-testing test-without-building CODE_SIGNING_ALLOWED=NO
        CODE_SIGNING_REQUIRED=NO CODE_SIGN_IDENTITY= CODE_SIGN_IDENTITY=- ONLY_ACTIVE_ARCH=YES ONLY_ACTIVE_ARCH=NO`) {
        opaque("has an action or setting that is not understood");
    }
}
if args.value("-sdk").contains("/") { opaque("uses an SDK from elsewhere"); }
task(if args.operands.among("test test-without-building") { "test" } else { "build" });
