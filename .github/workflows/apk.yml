name: APK

on:
  workflow_call:
    # Only a release passes the maintainer's key.
    secrets:
      ANDROID_KEYSTORE_BASE64:
        required: false
      ANDROID_KEYSTORE_PASSWORD:
        required: false

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      NDK: 28.2.13676358
      IMAGE: system-images;android-35;google_apis_ps16k;x86_64
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - name: Install Android's tools
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK" "platforms;android-35" emulator "$IMAGE" >/dev/null
          echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK" >>"$GITHUB_ENV"
          mkdir kept

      - name: Build and check the APK for phones
        env:
          KEY: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEY" ]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/key
            base64 -d <<<"$KEY" >"$ANDROID_KEYSTORE"
          fi
          make apk
          sh packaging/android/check.sh dist/*.apk arm64-v8a armeabi-v7a
          # A release publishes what is named recess*.
          if [ -n "$KEY" ]; then mv dist/*.apk kept; else mv dist/*.apk kept/trial.apk; fi

      # The runner's emulator has no Arm processor.
      - name: Build and check the same for the emulator
        run: |
          make apk ANDROID_ARCHES=android/amd64
          sh packaging/android/check.sh dist/*.apk x86_64
      - name: Start each game on Android with pages of 16 KB
        run: |
          sudo chmod a+rw /dev/kvm
          export ANDROID_AVD_HOME=$RUNNER_TEMP
          echo no | "$ANDROID_HOME/cmdline-tools/latest/bin/avdmanager" create avd --name phone --package "$IMAGE" --device pixel_6
          "$ANDROID_HOME/emulator/emulator" -avd phone -no-window -no-audio -no-snapshot -gpu swiftshader_indirect &
          sh packaging/android/try.sh dist/*.apk trial

      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: kept/*.apk
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android-screenshots-and-log
          path: trial
