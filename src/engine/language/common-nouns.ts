const listed = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map((noun) => noun.replaceAll('_', ' '));

/** Those that are asked for in the plural too. */
export const countedNouns: readonly string[] = listed(`
  alligator ant badger bat bear beaver bee beetle bird buffalo bug bull bunny butterfly camel cat
  caterpillar cheetah chick chicken cow crab crocodile crow deer dinosaur dog dolphin donkey dragon
  duck eagle elephant fish flamingo fly fox frog giraffe goat goldfish goose gorilla grasshopper
  hamster hawk hedgehog hen hippo horse jellyfish kangaroo kitten koala ladybug lamb leopard lion
  lizard llama lobster monkey moose mosquito moth mouse octopus ostrich otter owl panda parrot
  peacock penguin pig pigeon polar_bear pony puppy rabbit raccoon rat rhino rooster scorpion seal
  shark sheep skunk sloth snail snake spider squid squirrel swan tiger tortoise turkey turtle unicorn
  walrus whale wolf worm zebra

  alien angel astronaut baby boy clown cowboy doctor elf fairy farmer firefighter ghost giant girl
  king knight mermaid monster ninja pirate prince princess queen robot snowman superhero vampire
  witch wizard zombie

  acorn apple avocado bagel banana bean berry biscuit blueberry burger burrito cabbage cake carrot
  cherry coconut cookie cracker croissant crumb cucumber cupcake donut dumpling egg grape hamburger
  hot_dog lemon lollipop mango melon muffin mushroom noodle nut olive onion orange pancake pea peach
  peanut pear pepper pie pineapple pizza plum potato pretzel pumpkin raisin sandwich sausage seed
  strawberry taco tomato waffle watermelon

  bush cactus daisy flower leaf palm_tree plant rose sunflower tree tulip bone cloud diamond feather
  mountain nest planet rainbow rock shell snowflake star stick stone volcano

  airplane ambulance bicycle bike boat bus canoe car fire_truck helicopter motorcycle rocket
  sailboat scooter ship skateboard sled spaceship submarine taxi tractor train truck van wagon

  backpack belt boot cap cape coat crown dress glove hat helmet jacket mask necklace ring scarf shirt
  shoe skirt sock sweater umbrella

  anchor arrow axe bag barrel basket battery bell book bottle bowl box brick broom brush bucket
  button cage camera candle clock coin comb computer crayon crowbar cup drill envelope fan flag
  flashlight fork hammer hook jar kettle key knife ladder lamp lantern lock magnet magic_wand map
  mirror mug nail needle net pan pen pencil phone pillow plate pot radio rope ruler saw screwdriver
  shield shovel spoon suitcase sword teapot telescope television toothbrush torch towel wand watch
  wheel whistle wrench

  bathtub bed bench blanket bridge castle chair couch desk door fence house sofa stool table tent
  tower window

  accordion banjo drum flute guitar harp piano saxophone trumpet violin xylophone

  ball balloon basketball block bubble doll football gift heart kite marble present puppet puzzle
  teddy teddy_bear trophy`);

/**
 * What can be wished for by on-device speech, and what the keyboard offers first. The rest of them
 * are stuffs, or are plural already.
 */
export const commonNouns: readonly string[] = [
  ...countedNouns,
  ...listed(`
    bacon bread broccoli butter candy cereal cheese chocolate coffee corn fries fruit garlic grain
    honey ice_cream jam juice lemonade lettuce meat milk oats pasta popcorn rice salad salt soup
    spaghetti steak sugar sushi tea toast water wheat
    dice fire glasses glue gold grass hay ice lightning money moon paint paper rain sand scissors snow
    soap sun sunglasses treasure wood`),
];
