extends Node2D

const Fight := preload("res://addons/shotglass/fight.gd")

var grazes := 0
var safe_for := 0.0
var title := ""

@onready var fight: Fight = $Fight
@onready var ship: Area2D = $Ship
@onready var lives: int = fight.data.player.health
@onready var bombs: int = fight.data.player.bombs


func _physics_process(delta: float) -> void:
	var rules: Dictionary = fight.data.player
	if lives > 0:
		var speed: float = rules.speed * (rules.focus if Input.is_physical_key_pressed(KEY_SHIFT) else 1.0)
		var area := fight.edges.grow(-10.0)
		ship.position += Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * speed * delta
		ship.position = ship.position.clamp(area.position, area.end)
		if Input.is_action_pressed("ui_accept"):
			fight.shoot()
	safe_for -= delta
	if fight.tick == 300 and lives > 0:
		$Hint.text = ""
	$Ship/Sprite.flash = 0.5 if safe_for > 0.0 else 0.0
	$Ship/Shield.health = lives / rules.health
	$BossHealth.scale.x = fight.boss.health / fight.boss.preset.health
	$Status.text = "%d   Lives %d   Bombs %d   %s" % [fight.score + 10 * grazes, lives, bombs, title]


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	if event.physical_keycode == KEY_R:
		get_tree().reload_current_scene()
	elif event.physical_keycode == KEY_X and bombs > 0 and lives > 0:
		bombs -= 1
		safe_for = fight.data.player.bomb_time
		fight.cancel()
		fight.set_off("explosion", ship.position, 0.0, 4.0, 190.0)


func _on_hit(_shot: Fight.Shot, body: Node2D) -> void:
	if body != ship or safe_for > 0.0 or lives == 0:
		return
	lives -= 1
	safe_for = fight.data.player.grace
	if lives == 0:
		$Ship/Sprite.play({"type": "explode"})
		$Hint.text = "Game over. R starts again."


func _on_grazed(_shot: Fight.Shot, _body: Node2D) -> void:
	grazes += 1


func _on_phase_changed(_number: int, phase_title: String) -> void:
	title = phase_title
	$BossHealth.show()


func _on_won() -> void:
	$Hint.text = "You win! R starts again."
