shader_type canvas_item;
render_mode blend_disabled;

// The screen's edges fall off to violet. The ground fills the screen, so doing it here saves a pass over it.
void fragment() {
	vec2 out_from_middle = SCREEN_UV * 2.0 - 1.0;
	float edge = smoothstep(0.55, 2.1, dot(out_from_middle, out_from_middle));
	COLOR = vec4(mix(COLOR.rgb, vec3(0.16, 0.11, 0.33), edge * 0.5), 1.0);
}
