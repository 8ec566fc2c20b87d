FROM docker.io/fyneio/fyne-cross-images:linux

# The stock image lacks the headers of ALSA, and may lack those of Wayland.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libasound2-dev:amd64 libwayland-dev:amd64 \
        libasound2-dev:arm64 libwayland-dev:arm64 \
    && rm -r /var/lib/apt/lists/*
