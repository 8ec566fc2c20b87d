FROM docker.io/fyneio/fyne-cross-images:android

# The stock image trims the NDK of OpenSL ES and the static C++ library, which oto links with.
# From r28 on, it links for pages of 16 KB.
ARG NDK=android-ndk-r28c
RUN curl -fsSL -o /tmp/ndk.zip "https://dl.google.com/android/repository/$NDK-linux.zip" \
    && unzip -q /tmp/ndk.zip -d /opt \
    && rm /tmp/ndk.zip
ENV ANDROID_NDK_HOME=/opt/$NDK
ENV CGO_LDFLAGS=-Wl,-z,max-page-size=16384

# The fyne tool brings an app's Java half, which has to be as new as the Fyne that the app is built with.
ARG FYNE_TOOL_VERSION
RUN GOBIN=/usr/local/bin GOMODCACHE=/tmp/modules go install "fyne.io/tools/cmd/fyne@$FYNE_TOOL_VERSION" \
    && rm -r /tmp/modules
