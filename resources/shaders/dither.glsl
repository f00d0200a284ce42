// The threshold of an ordered dither of 4 by 4, between 0 and 1.
float ditherAt(ivec2 pixel) {
    ivec2 p = pixel & ivec2(3);
    return (float((((p.x ^ p.y) & 1) << 3) | ((p.y & 1) << 2) | ((p.x ^ p.y) & 2) | (p.y >> 1)) + 0.5) / 16.0;
}
