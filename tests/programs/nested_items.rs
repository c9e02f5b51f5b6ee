fn main() {
    #[derive(Debug)]
    struct Local(u8);
    fn helper(local: &mut Local) {
        impl Local {
            fn double(&mut self) {
                self.0 *= 2
            }
        }
        local.double()
    }
    mod deep {
        pub mod deeper {
            #[derive(Debug)]
            pub struct Private {
                secret: u8,
            }
            pub fn make() -> Private {
                Private { secret: 1 }
            }
        }
    }
    let mut local = Local(2);
    helper(&mut local);
    println!("local = {local:?}");
    let private = deep::deeper::make();
    println!("private = {private:?}");
}
